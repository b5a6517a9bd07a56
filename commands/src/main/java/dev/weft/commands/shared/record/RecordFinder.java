package dev.weft.commands.shared.record;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.weft.mpi.record.RecordLayout;
import dev.weft.mpi.record.RecordLayout.Purpose;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the records of one job's ranks on this host. */
public final class RecordFinder {
  private static final Path SELF = Path.of("/proc/self");

  private final Purpose purpose;
  private final String job;
  private final Map<Path, Instant> searched = new HashMap<>();

  public RecordFinder(Purpose purpose, String job) {
    this.purpose = purpose;
    this.job = job;
  }

  /** Those that have appeared since the last call. */
  public List<OpenRecord> more() throws IOException {
    String prefix = purpose.prefix(job);
    List<OpenRecord> found = new ArrayList<>();
    RecordLayout.FOLDERS.forEach(folder -> search(folder, prefix, found));
    return found;
  }

  private void search(Path folder, String prefix, List<OpenRecord> found) {
    try {
      // A folder's time is coarse, so one that changed just now may change again unseen.
      Instant changed = Files.getLastModifiedTime(folder).toInstant();
      boolean isSame = changed.equals(searched.put(folder, changed));
      if (isSame && changed.plusSeconds(2).isBefore(Instant.now())) {
        return;
      }
      try (DirectoryStream<Path> files =
          Files.newDirectoryStream(folder, file -> file.toFile().getName().startsWith(prefix))) {
        files.forEach(file -> take(file, found));
      }
    } catch (IOException _) {
      // Ranks cannot write to a folder that is not there.
    }
  }

  /** A record loses its name as soon as it is open, so that none is left, however weft ends. */
  private void take(Path file, List<OpenRecord> found) {
    try {
      // Until it has a size, a Java rank may not have opened it yet.
      if (Files.size(file) == 0) {
        searched.clear();
      } else if (Files.getOwner(file, NOFOLLOW_LINKS).equals(Files.getOwner(SELF))) {
        FileChannel channel = FileChannel.open(file, READ, WRITE, NOFOLLOW_LINKS);
        Files.delete(file);
        found.add(new OpenRecord(channel, purpose));
      }
    } catch (IOException _) {
      // Another agent on this host was quicker. A rank whose record is missed is named.
    }
  }
}
