package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What weft tells users to export or to save, under the real launchers. */
class ExportedAdviceIT {
  private static final String MPIRUN =
      " mpirun --allow-run-as-root -H node2 -n 1 -x MINE=1 sh -c 'echo $(hostname) $UCX_TLS $MINE'";

  @ParameterizedTest
  @CsvSource({"OMPI3, 3.1", "OMPI4, 4.1", "OMPI5, 5.0"})
  void aVariableReachesTheOtherHostBesideTheUsersOwnDashX(
      LabStack stack, String version, @TempDir Path home) throws IOException {
    Evidence lab = Evidence.of("lab", version);
    Facts facts =
        Facts.NONE.and(
            new MpiIdentity("Open MPI", Version.parse(version), MpiIdentity.Certainty.STATED, lab));
    Command exports = new Command(List.of(), MpiStacks.forExport(Map.of("UCX_TLS", "^tcp"), facts));
    String file =
        MpiStacks.of(facts)
            .flatMap(
                mpi ->
                    mpi.tuning().parameterFile(Map.of("UCX_TLS", "^ib,cma"), new JobSetup(facts)))
            .orElseThrow()
            .content();
    Files.writeString(
        Files.createDirectory(home.resolve(".openmpi")).resolve("mca-params.conf"), file);

    Outcome outcome =
        Lab.hosts(2)
            .run(
                stack.with()
                    + " "
                    + exports
                    + MPIRUN
                    + "; "
                    + stack.with()
                    + " HOME="
                    + home
                    + MPIRUN);

    assertThat(outcome.out().lines())
        .as("%s", outcome)
        .containsExactly("node2 ^tcp 1", "node2 ^ib,cma 1");
  }

  @Test
  void thePastedLinesKeepWhatAParameterFileExports(@TempDir Path home) throws IOException {
    Files.writeString(
        Files.createDirectory(home.resolve(".openmpi")).resolve("mca-params.conf"),
        "-x MINE=1\n-x OTHER\n");

    Outcome outcome =
        Lab.hosts(2)
            .env("HOME", home.toString())
            .env("OTHER", "2")
            .env(
                "SCRIPT",
                """
                echo '+ mpirun -H node1,node2 ./app' >"$HOME/job.out"
                echo 'sys.c:900 UCX ERROR shmget(size=4096) for mm_recv_desc failed: No space left on device' >>"$HOME/job.out"
                weft doctor --no-probe --hosts node1,node2 --save "$HOME/facts.json" >&2
                eval "$(weft explain "$HOME/job.out" --snapshot "$HOME/facts.json" | tee /dev/stderr | grep '^ *export')"
                mpirun -H node2 -n 1 sh -c 'echo $UCX_TLS $MINE $OTHER'
                """)
            .run(LabStack.OMPI4.with() + " bash -c \"$SCRIPT\"");

    assertThat(outcome.out()).as("%s", outcome).isEqualTo("^sysv 1 2\n");
  }
}
