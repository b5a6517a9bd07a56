package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.cli.Verdicts.sent;
import static dev.weft.lab.LabStack.MPICH5;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.cli.Verdicts.Sent;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The user's own srun, mpirun or mpiexec after {@code --}. */
class LaunchLineIT {
  private static String onBothHosts(LabStack stack) {
    return stack.name().startsWith("OMPI")
        ? "mpirun -H node1,node2 -n 2"
        : "mpirun -hosts node1,node2 -ppn 1 -n 2";
  }

  private static void assertCheckedOnTheSlowLink(Outcome outcome) {
    assertThat(outcome.err()).as("%s", outcome).contains("Checked 2 ranks, and found no fault");
    Sent sent = sent(outcome).getFirst();
    assertThat(sent.slow()).as("%s", outcome).isGreaterThan(2);
    assertThat(sent.fast()).as("%s", outcome).isLessThan(0.5);
  }

  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "IMPI"})
  void viaAndCheckReachTheRanksOfMpirun(LabStack stack) {
    assertCheckedOnTheSlowLink(
        Lab.hosts(2)
            .run(
                "counted %s weft run --via tcp:slow0 --check --timeout 60 -- %s pingpong 2"
                    .formatted(stack.with(), onBothHosts(stack))));
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"OMPI3", "OMPI5", "MPICH5", "MVAPICH"})
  void viaAndCheckReachTheRanksOnTheOtherStacks(LabStack stack) {
    viaAndCheckReachTheRanksOfMpirun(stack);
  }

  @Test
  void viaAndCheckReachTheRanksOfSrun() {
    assertCheckedOnTheSlowLink(
        Lab.slurm(2)
            .run(
                "counted salloc -Q -N2 %s weft run --via tcp:slow0 --check --timeout 60 -- srun --mpi=pmix pingpong 2"
                    .formatted(OMPI4.with())));
  }

  @ParameterizedTest
  @EnumSource
  void withWinsOverTheLineInEveryPartOnEveryHost(LabStack stack) {
    // Open MPI 5 prints an error if rank 0 ends before its input does.
    String line =
        stack.name().startsWith("OMPI")
            ? "-x X=line -n 1 -H node1 sh -c 'cat; printenv X' : -n 1 -H node2"
            : "-hosts node1,node2 -ppn 1 -genvlist PATH -genv X line -n 1 printenv X : -n 1 -envnone";
    Outcome outcome =
        Lab.hosts(2)
            .run("%s weft run --with X=a,b -- mpirun %s printenv X".formatted(stack.with(), line));
    assertThat(outcome).isEqualTo(new Outcome(0, "a,b\na,b\n", ""));
  }

  @Test
  void srunTakesVariablesPastItsExportList() {
    Outcome outcome =
        Lab.slurm(2)
            .run(
                """
                run() { weft run --with X=a,b -- srun -N2 "$@" /bin/sh -c 'echo $X$Y'; }
                run --export=NONE; run --export=ALL,X=line,Y=y; SLURM_EXPORT_ENV=NONE run
                """);
    assertThat(outcome).isEqualTo(new Outcome(0, "a,b\na,b\na,by\na,by\na,b\na,b\n", ""));
  }

  @Test
  void srunRunsAProgramOfAnyMpiAndIsStoppedBeforeOneRankJobs() {
    Outcome outcome =
        Lab.slurm(2)
            .run(
                """
                salloc -Q -N2 %s weft run -- srun --mpi=pmi2 %s/pingpong 1
                salloc -Q -N2 %1$s weft run --report /dev/stdout -- srun %2$s/pingpong 1
                """
                    .formatted(OMPI4.with(), MPICH5.programs()));
    assertThat(outcome.out()).as("%s", outcome).startsWith("pingpong node1<->node2");
    document(outcome).is("failed", "ranks-not-one-job");
  }

  @Test
  void checkFindsAProgramInTheLinesWorkingFolderAndInAnAppFile() {
    Outcome outcome =
        Lab.hosts(1)
            .run(
                """
                cp %s/pingpong $TMPDIR/app; printf -- '# two\\n-n 1 pingpong 1\\n-n 1 pingpong 1\\n' >$TMPDIR/apps
                %s weft run --check -- mpirun --oversubscribe -wdir $TMPDIR -n 2 app 1
                %2$s weft run --check -- mpirun --app $TMPDIR/apps
                """
                    .formatted(OMPI4.programs(), OMPI4.with()));
    assertThat(outcome.err().lines().filter(line -> line.startsWith("clean: Checked 2 ranks")))
        .as("%s", outcome)
        .hasSize(2);
  }

  @Test
  void aLineIsLeftAsItIsAndCompletedOnlyWhereItIsSilent() {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
                dry() { %s weft run --dry-run "$@"; }
                dry -n 3 -- mpiexec -l -s all -np 3 ./app -n 5
                dry -- A=1 nice mpirun ./app
                dry --with '-bind-to core A=2' -- env A=1 mpirun -bind-to none ./app
                dry --hosts node1,node2 -- mpirun -n 4 ./app
                dry -n 2 -- mpirun -hosts node2 ./app
                """
                    .formatted(MPICH5.with()));
    assertThat(outcome.out())
        .as("%s", outcome)
        .isEqualTo(
            """
            mpiexec -l -s all -np 3 ./app -n 5
            env A=1 nice mpirun ./app
            A=2 env mpirun -bind-to core ./app
            mpirun -hosts node1,node2 -ppn 2 -n 4 ./app
            mpirun -n 2 -hosts node2 ./app
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "run -n 4 -- mpirun -n 2 true; -n 4 contradicts the launch line",
        "tune --hosts node1 -- mpirun -hosts node2 true; hosts contradict",
        "run --launcher srun -- mpirun true; --launcher srun contradicts",
        "compare --try '--mpi mpirun.openmpi' -- mpirun true; --mpi mpirun.openmpi contradicts",
        "run -n 2 -- sh -c 'cd . && mpirun true'; each rank would start a job of its own",
        "run --with A=1 -- env -i mpirun true; would drop weft's settings",
        "run -- aprun -n 2 true; not one of aprun"
      })
  void aContradictionIsWrongUsage(String command, String message) {
    Outcome outcome = Lab.hosts(1).run(MPICH5.with() + " weft " + command);
    assertThat(outcome.err()).as("%s", outcome).contains(message);
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Tag("slow")
  @Test
  void compareVariesWhatTheLineSetsAndProbesTheHostsThatItUses() {
    Outcome outcome =
        Lab.hosts(2)
            .run(
                """
                printf 'node2 slots=3\\nnode1 slots=3\\n' >$TMPDIR/hosts
                %s weft compare --format json -o $TMPDIR/out --launches 1 --try '' --try COST=5 \\
                  --metric '(\\d+)' -- mpirun --hostfile $TMPDIR/hosts -n 2 -x COST=10 printenv COST
                """
                    .formatted(OMPI4.with()));
    Document result = document(outcome);
    assertThat(result.json().path("nodes").asInt()).as("%s", outcome).isEqualTo(1);
    assertThat(result.json().path("arms").valueStream())
        .as("%s", outcome)
        .allMatch(arm -> arm.at("/transport/medium").asText().equals("shm"))
        .map(arm -> arm.findValue("value").asInt())
        .containsExactly(10, 5);
  }

  @Tag("slow")
  @Test
  void tuneVariesAVariableUnderSrun() {
    Outcome outcome =
        Lab.slurm(1)
            .run(
                """
                salloc -Q -N1 %s weft tune --format json --vary COST=5 --metric '(\\d+)' \\
                  -- srun -n1 --export=ALL,COST=10 printenv COST
                """
                    .formatted(MPICH5.with()));
    Document result = document(outcome);
    assertThat(result.json().at("/best/env/COST").asText()).as("%s", outcome).isEqualTo("5");
    assertThat(result.json().path("summary").asText()).contains("launch line sets COST");
  }
}
