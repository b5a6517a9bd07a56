package dev.weft.commands.check.watch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.record.RecordReader;
import dev.weft.commands.shared.record.OpenRecord;
import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One rank's record, from round to round. A busy rank costs a look at one number. */
final class WatchedRecord {
  private static final int ROUNDS_UNTIL_REST = 8;

  /** A state that has been the rank's for that many rounds, from 1. */
  record Rest(String key, RankState state, int rounds) {
    /** It is told at once, and again after 4, 8, 16 and so on. */
    boolean isDue() {
      return Integer.bitCount(rounds) == 1 && rounds != 2;
    }
  }

  private final int number;
  private final String host;
  private final OpenRecord record;
  private boolean alive = true;
  private long epoch = -1;
  private long idleEpochs;
  private long progress;
  private boolean polling;
  private Optional<String> threads = Optional.empty();
  private long changes;
  private int unchanged;
  private @Nullable Rest rest;

  WatchedRecord(int number, String host, OpenRecord record) {
    this.number = number;
    this.host = host;
    this.record = record;
  }

  boolean isAlive() {
    return alive;
  }

  /** Null while the rank is on the move. One that only polls in vain is not. */
  @Nullable Rest look() throws IOException {
    boolean died = alive && !record.isAlive();
    alive &= !died;
    RecordBytes bytes = record.bytes().orElse(null);
    if (bytes == null) {
      return null;
    }
    RecordReader reader = new RecordReader(bytes);
    long now = reader.epoch();
    long idle = reader.idleEpochs();
    // A look may fall within a poll, which counts twice, and only then as idle.
    boolean polls = alive && idle != idleEpochs && Math.abs(now - idle - progress) <= 2;
    boolean moved = (now != epoch && !polls) || polls != polling;
    Optional<String> others =
        alive && now == epoch && bytes.has(Header.THREADED)
            ? OtherThreads.asleep(bytes)
            : Optional.empty();
    if (died || moved || !others.equals(threads) || (alive && isSuspended(bytes.pid()))) {
      progress = now - idle;
      changes++;
      unchanged = 0;
      rest = null;
    }
    epoch = now;
    idleEpochs = idle;
    polling = polls;
    threads = others;
    if (rest != null) {
      rest = new Rest(rest.key(), rest.state(), rest.rounds() + 1);
    } else if (!alive || (++unchanged > ROUNDS_UNTIL_REST && (polls || reader.isPassive()))) {
      Optional<RankState> state =
          polls
              ? reader.readMoving(host, true).filter(one -> one.waitState() == WaitState.POLLING)
              : new RecordReader(bytes, others.isPresent()).read(epoch, host, alive);
      rest = state.map(one -> new Rest(number + "." + changes, one, 1)).orElse(null);
    }
    return rest;
  }

  /** Null only if the record cannot be read. */
  @Nullable Rest last() throws IOException {
    Rest known = look();
    if (known != null) {
      return new Rest(known.key(), known.state(), 1);
    }
    return record
        .bytes()
        .flatMap(bytes -> new RecordReader(bytes).readMoving(host, alive))
        .map(state -> new Rest(number + ".last", state, 1))
        .orElse(null);
  }

  /** Under Ctrl-Z or a debugger, a rank stays in a call that it could leave. */
  private static boolean isSuspended(int pid) {
    try {
      String stat = Files.readString(Path.of("/proc/" + pid + "/stat"), ISO_8859_1);
      return stat.regionMatches(true, stat.lastIndexOf(')'), ") T", 0, 3);
    } catch (IOException _) {
      return false;
    }
  }
}
