package dev.weft.cluster.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.launch.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChildTest {
  private static ChildOutput shell(String script, ChildLimits limits) {
    return Child.capture(Command.of("sh", "-c", script), limits);
  }

  /** A zombie has ended too: in a container, nobody may be there to reap it. */
  private static boolean ends(String pid) throws InterruptedException {
    for (int tries = 0; tries < 500; tries++) {
      try {
        if (Files.readString(Path.of("/proc", pid.strip(), "stat")).contains(") Z ")) {
          return true;
        }
      } catch (IOException _) {
        return true;
      }
      Thread.sleep(10);
    }
    return false;
  }

  @Test
  void keepsStatusAndBothStreams() {
    assertThat(shell("echo out; echo err >&2; exit 7", ChildLimits.TOOL))
        .isEqualTo(new ChildOutput(new ChildExit.Exited(7), "out\n", "err\n"));
  }

  @Test
  void aChildThatHangsIsStoppedWithItsDescendants() throws InterruptedException {
    Duration limit = Duration.ofMillis(700);
    ChildOutput output = shell("setsid sleep 60 & echo $!; wait", ChildLimits.TOOL.withTime(limit));
    assertThat(output.ending()).isEqualTo(new ChildExit.TimedOut(limit));
    assertThat(ends(output.out())).isTrue();
  }

  @Test
  void aChildThatStillComputesGetsOvertime() {
    ChildLimits limits = new ChildLimits(Duration.ofMillis(500), Duration.ofSeconds(30), 100);
    Command slow = Command.of("timeout", "0.8", "sh", "-c", "while :; do :; done");
    assertThat(Child.capture(slow, limits).ending()).isEqualTo(new ChildExit.Exited(124));
  }

  @Test
  void whatAChildLeavesBehindIsEnded() throws InterruptedException {
    ChildOutput output = shell("sleep 60 & echo $!", ChildLimits.TOOL);
    assertThat(output.ending().succeeded()).isTrue();
    assertThat(ends(output.out())).isTrue();
  }

  @Test
  void aFloodIsCutAtTheLimit() {
    ChildOutput output = shell("yes", new ChildLimits(Duration.ofSeconds(30), 4096));
    assertThat(output.ending()).isEqualTo(new ChildExit.Flooded(4096));
    assertThat(output.out()).hasSize(4096);
  }

  @Test
  void aMissingProgramIsAnEndingAndNoException() {
    assertThat(Child.capture(Command.of("no-such-tool"), ChildLimits.TOOL).ending().describe())
        .isEqualTo("could not be started: found no executable file no-such-tool");
  }

  @Test
  void aPrintedCommandMeansTheSameInAShell() {
    Command command =
        Command.of("sh", "-c", "printf '%s|' \"$A\" \"$@\"", "-", "it's $HOME; *", "")
            .with(Map.of("A", "tcp;ofi_rxm"));
    assertThat(shell(command.toString(), ChildLimits.TOOL).out())
        .isEqualTo("tcp;ofi_rxm|it's $HOME; *||");
  }
}
