package dev.weft.commands.check.watch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.mpi.record.CheckLayout.Progress;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The threads of a rank, other than the one that is in MPI and those that MPI started itself. */
final class OtherThreads {
  private static final Map<String, String> FUTEX_CALL =
      Map.of("amd64", "202", "aarch64", "98", "riscv64", "98", "ppc64le", "221");

  /** FUTEX_WAIT and FUTEX_WAIT_BITSET, both private, the latter with either clock. */
  private static final Set<String> PRIVATE_WAITS = Set.of("0x80", "0x89", "0x189");

  private OtherThreads() {}

  /**
   * Empty if one of them could act. Otherwise there are none, or each sleeps until another thread
   * of the process wakes it, as in an idle pool; the text then changes whenever one has run.
   */
  static Optional<String> asleep(RecordBytes record) {
    if (record.integer(Progress.at(Progress.CALLERS)) != 1) {
      return Optional.empty();
    }
    Set<String> known = new HashSet<>();
    for (long i = 0; i < Progress.MOST_MPI_THREADS; i++) {
      known.add("" + record.integer(Progress.at(Progress.MPI_THREADS) + Integer.BYTES * i));
    }
    String caller = "" + record.integer(Progress.at(Progress.CALLER));
    known.add(caller);
    Path folder = Path.of("/proc/" + record.pid() + "/task");
    StringBuilder switches = new StringBuilder();
    try (DirectoryStream<Path> tasks = Files.newDirectoryStream(folder)) {
      for (Path task : tasks) {
        if (known.contains(task.toFile().getName())) {
          continue;
        }
        if (!waitsWithoutLimit(task)) {
          return Optional.empty();
        }
        Files.readAllLines(task.resolve("status"), ISO_8859_1).stream()
            .filter(line -> line.contains("ctxt_switches"))
            .forEach(switches::append);
      }
    } catch (IOException _) {
      return Optional.empty();
    }
    // In a container, the record's ids may be those of other processes here.
    return Optional.of(switches.toString()).filter(_ -> Files.exists(folder.resolve(caller)));
  }

  private static boolean waitsWithoutLimit(Path task) throws IOException {
    String[] call = Files.readString(task.resolve("syscall"), ISO_8859_1).split(" ", -1);
    return call.length > 4
        && call[0].equals(FUTEX_CALL.get(System.getProperty("os.arch")))
        && PRIVATE_WAITS.contains(call[2])
        && call[4].equals("0x0");
  }
}
