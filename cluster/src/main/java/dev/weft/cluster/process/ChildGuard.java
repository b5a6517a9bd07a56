package dev.weft.cluster.process;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A shell beside each child that signals the child for weft. The kernel closes its input when weft
 * dies, even by {@code kill -9}, and then it ends the child's process group.
 */
final class ChildGuard {
  private static final String SCRIPT =
      """
      trap '' HUP INT QUIT TERM
      read -r child || exit
      while read -r signal process; do
          [ "$signal" != done ] || { kill -s KILL -- "-$child"; exit; }
          kill -s "$signal" "$process"
      done
      kill -s TERM "$child"
      for _ in 1 2 3 4 5; do kill -s 0 "$child" && sleep 1; done
      kill -s KILL -- "-$child" "$child"
      """;

  private static final Optional<String> SETSID =
      SearchPath.of(System.getenv())
          .find("setsid")
          .or(() -> SearchPath.of(Map.of()).find("setsid"))
          .map(Object::toString);

  private final Process shell;

  ChildGuard() throws IOException {
    shell =
        new ProcessBuilder(inOwnSession(List.of("/bin/sh", "-c", SCRIPT, "weft-guard")))
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
  }

  /**
   * In a session of its own, a child gets Ctrl-C once, from weft, and not from the terminal as
   * well. A second one would make mpirun quit without ending its ranks.
   */
  static List<String> inOwnSession(List<String> words) {
    return Stream.concat(SETSID.stream(), words.stream()).toList();
  }

  void watch(Process child) {
    tell(Long.toString(child.pid()));
  }

  void signal(String name, ProcessHandle process) {
    tell(name + " " + process.pid());
  }

  /** Ends whatever the child left behind in its process group. */
  void sweep() {
    tell("done");
    shell.onExit().join();
  }

  /**
   * Ends what is left in a child's session. Open MPI gives each rank a process group of its own,
   * and one that is not in an MPI call outlives a launcher that was killed.
   */
  static void endSession(long leader) {
    ProcessHandle.allProcesses()
        .filter(process -> isInSession(process, leader))
        .forEach(ProcessHandle::destroyForcibly);
  }

  private static boolean isInSession(ProcessHandle process, long leader) {
    try {
      return ProcessStatus.of(Long.toString(process.pid())).session() == leader;
    } catch (IOException gone) {
      return false;
    }
  }

  /** For a child that never started. */
  void dismiss() {
    shell.destroyForcibly();
  }

  private synchronized void tell(String line) {
    try {
      shell.getOutputStream().write((line + "\n").getBytes(US_ASCII));
      shell.getOutputStream().flush();
    } catch (IOException _) {
      // The guard is gone, and with it the child.
    }
  }
}
