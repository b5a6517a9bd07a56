package dev.weft.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import dev.weft.lab.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** With a test JVM of its own, on each engine. */
class EnginesIT {
  private static final String RUN =
      "java " + Run.QUICK + " -cp \"$classes\" " + Run.class.getName();

  private static String output(Lab lab, String script) {
    Outcome outcome =
        lab.env("WEFT_JUNIT_OPTIONS", Run.QUICK)
            .env("classes", System.getProperty("java.class.path"))
            .run(script);
    assertThat(outcome.status()).as("%s", outcome).isZero();
    return outcome.out();
  }

  private static void assertPortableResults(String output, String engine) {
    assertThat(output)
        .contains(
            "[rank 0] " + engine,
            "a1Leaves 2 ranks: passed",
            "a2FindsNothingAndCloses 2 ranks: passed",
            "a3FindsNothingAndUsesTheWorld 2 ranks: passed",
            "a4FindsNothing 2 ranks: passed",
            "b1FailsInAWindow 2 ranks: org.opentest4j.AssertionFailedError: rank 1 of 2: expected",
            "b2Deadlocks 2 ranks: org.opentest4j.AssertionFailedError: deadlock",
            "processes left: 0")
        .containsPattern("rank 0 of 2 waits in recv at .*Samples.java:\\d+")
        .containsPattern("rank 1 of 2 waits in barrier at .*b2Deadlocks");
  }

  @Test
  void theBuiltinEngineIsolatesTestsAndReportsRanksThatAreStuck() {
    assertPortableResults(output(Lab.here(), RUN + " Portable"), "builtin");
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"OMPI4", "MPICH5"})
  void soDoesASitesMpi(LabStack stack) {
    String launcher = stack == LabStack.OMPI4 ? "mpirun --oversubscribe" : "mpirun";
    Lab lab = Lab.hosts(1).env("WEFT_JUNIT_LAUNCHER", launcher);

    assertPortableResults(output(lab, stack.with() + " " + RUN + " Portable"), "native");
  }

  @Test
  void aKilledTestJvmLeavesNoProcessAndNoFile(@TempDir Path folder) {
    String script =
        """
        mkdir "$folder/tmp"
        JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=$folder/tmp %s Hanging >"$folder/out" &
        until [[ $(grep -c hanging "$folder/out") == 2 ]]; do kill -0 $! || exit; sleep 0.1; done
        alive() { pgrep -fc 'dev[.]weft[.]junit[.]RankMain'; }
        alive
        kill -KILL $!
        while alive >/dev/null; do sleep 0.1; done
        ls "$folder/tmp"
        """
            .formatted(RUN);
    Lab lab = Lab.hosts(1).limit(Duration.ofMinutes(1)).env("folder", folder.toString());

    assertThat(output(lab, script)).as("the launcher and two ranks, then no file").isEqualTo("3\n");
  }
}
