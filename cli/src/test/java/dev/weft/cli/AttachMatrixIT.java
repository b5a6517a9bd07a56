package dev.weft.cli;

import static dev.weft.cli.Verdicts.documents;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A hang, a healthy job and a slow rank on two hosts, by MPI, language and launcher. */
@Tag("slow")
class AttachMatrixIT {
  @ParameterizedTest
  @CsvSource({"OMPI4, jobs.py", "OMPI4, Jobs.java", "MPICH4, jobs.F90"})
  void eachLanguageHasItsOwnLines(LabStack stack, String source) {
    String script =
        "start 2 " + stack.with() + " mpirun -n 2 $program mismatch; look --pid $launcher";

    Attached.showsTheMismatch(
        Verdicts.document(Attached.run(Lab.hosts(1), prepare(stack, source) + script)), source);
  }

  @ParameterizedTest
  @CsvSource({
    "OMPI4, jobs.c",
    "OMPI4, jobs.F90",
    "OMPI4, jobs.py",
    "OMPI4, Jobs.java",
    "MPICH4, jobs.c",
    "MPICH4, jobs.F90",
    "MPICH4, Jobs.java",
    "IMPI, jobs.c",
    "IMPI, jobs.F90",
    "IMPI, Jobs.java",
    "OMPI5, jobs.c",
    "MPICH5, jobs.c",
    "MVAPICH, jobs.c"
  })
  void underMpirun(LabStack stack, String source) {
    String hosts = stack.toString().startsWith("ompi") ? "-H" : "-ppn 1 -hosts";
    tellsThemApart(
        Lab.hosts(2),
        stack,
        source,
        "start 2 %s mpirun %s node1,node2 -n 2 $program $job; look --pid $launcher --hosts node2; finish"
            .formatted(stack.with(), hosts));
  }

  @ParameterizedTest
  @CsvSource({
    "OMPI4, jobs.c, srun --mpi=pmix",
    "OMPI4, jobs.F90, mpirun",
    "OMPI4, jobs.py, srun --mpi=pmix",
    "OMPI4, Jobs.java, mpirun",
    "MPICH4, jobs.c, mpirun",
    "MPICH4, jobs.F90, srun --mpi=pmi2",
    "MPICH4, Jobs.java, mpirun",
    "IMPI, jobs.c, mpirun",
    "IMPI, jobs.F90, mpirun",
    "IMPI, Jobs.java, mpirun"
  })
  void underSlurm(LabStack stack, String source, String launcher) {
    tellsThemApart(
        Lab.slurm(2),
        stack,
        source,
        "start 2 sbatch -N2 -n2 --wrap \"%s %s $program $job\"; look $((++id)); scancel $id"
            .formatted(stack.with(), launcher));
  }

  private static void tellsThemApart(Lab lab, LabStack stack, String source, String look) {
    String script = "time=2s; for job in mismatch steps slow; do " + look + "; done";

    List<Document> looks = documents(Attached.run(lab, prepare(stack, source) + script));

    assertThat(looks).as("%s", looks.getFirst().outcome()).hasSize(3);
    Attached.showsTheMismatch(looks.get(0), source);
    assertThat(looks.get(1).verdict()).as("%s", looks.get(1).outcome()).isEqualTo("clean");
    assertThat(looks.get(1).observed()).startsWith("tcp ");
    looks.get(2).is("undecided", "attach-ranks-wait");
  }

  /** Sets {@code $program}. */
  private static String prepare(LabStack stack, String source) {
    return "export OMPI_MCA_rmaps_base_oversubscribe=1\n"
        + switch (source) {
          case "jobs.py" ->
              "PATH=$PATH:$LAB_STACKS/../py-spy/bin program=\"/usr/bin/python3 $programs/jobs.py\"\n";
          case "Jobs.java" ->
              """
              jar=$checkout/mpi/target/weft-mpi.jar
              javac -J-XX:-UsePerfData -cp $jar -d . $programs/Jobs.java || exit
              program="$JAVA_HOME/bin/java -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -cp $jar:. Jobs"
              """;
          default -> Attached.build(stack, source) + "program=./app\n";
        };
  }
}
