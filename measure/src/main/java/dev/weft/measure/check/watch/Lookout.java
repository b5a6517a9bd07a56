package dev.weft.measure.check.watch;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;

import dev.weft.measure.check.record.RankState;
import dev.weft.mpi.check.RecordLayout;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Watches the records of one job's ranks on this host. */
public final class Lookout {
  static final Duration ROUND = Duration.ofMillis(250);
  private static final Path SELF = Path.of("/proc/self");

  private final String job;
  private final List<WatchedRecord> records = new ArrayList<>();
  private final Map<Path, Instant> searched = new HashMap<>();

  Lookout(String job) {
    this.job = job;
  }

  /** Reports on the job that the argument names, for as long as anybody listens. */
  public static void main(String[] arguments) throws InterruptedException, IOException {
    Lookout lookout = new Lookout(arguments[0]);
    Telegraph.Sender sender = new Telegraph.Sender();
    while (!System.err.checkError()) {
      // On stderr, which every launcher makes a pipe. A terminal would cut lines anywhere.
      sender.lines(lookout.look()).forEach(System.err::writeBytes);
      Thread.sleep(ROUND);
    }
  }

  Bulletin look() throws IOException {
    String prefix = RecordLayout.prefix(job);
    RecordLayout.FOLDERS.forEach(folder -> search(folder, prefix));
    int living = 0;
    boolean stalled = true;
    List<String> resting = new ArrayList<>();
    Map<String, RankState> states = new HashMap<>();
    for (WatchedRecord record : records) {
      WatchedRecord.Rest rest = record.look();
      living += record.isAlive() ? 1 : 0;
      stalled &= rest != null || !record.isAlive();
      if (rest != null) {
        resting.add(rest.key());
        if (rest.isDue()) {
          states.put(rest.key(), rest.state());
        }
      }
    }
    return new Bulletin(living, stalled, resting, states);
  }

  private void search(Path folder, String prefix) {
    try {
      // A folder's time is coarse, so one that changed just now may change again unseen.
      Instant changed = Files.getLastModifiedTime(folder).toInstant();
      boolean isSame = changed.equals(searched.put(folder, changed));
      if (isSame && changed.plusSeconds(2).isBefore(Instant.now())) {
        return;
      }
      try (DirectoryStream<Path> files =
          Files.newDirectoryStream(folder, file -> file.toFile().getName().startsWith(prefix))) {
        files.forEach(this::take);
      }
    } catch (IOException _) {
      // Ranks cannot write to a folder that is not there.
    }
  }

  /** A record loses its name as soon as it is open, so that none is left, however weft ends. */
  private void take(Path file) {
    try {
      // Until it has a size, a Java rank may not have opened it yet.
      if (Files.size(file) == 0) {
        searched.clear();
      } else if (Files.getOwner(file, NOFOLLOW_LINKS).equals(Files.getOwner(SELF))) {
        FileChannel channel = FileChannel.open(file, READ, NOFOLLOW_LINKS);
        Files.delete(file);
        records.add(new WatchedRecord(records.size(), RecordLayout.host(), channel));
      }
    } catch (IOException _) {
      // Another lookout on this host was quicker. A rank whose record is missed is named.
    }
  }
}
