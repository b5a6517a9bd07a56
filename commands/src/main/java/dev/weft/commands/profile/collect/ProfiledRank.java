package dev.weft.commands.profile.collect;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.weft.commands.shared.record.OpenRecord;
import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.commands.shared.usage.ProcessMeter;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.Totals;
import java.io.IOException;
import java.util.Optional;

/** A rank of this host, with its record and its process. */
final class ProfiledRank {
  final ProcessMeter process;

  private final OpenRecord record;
  private final RecordBytes bytes;
  private boolean alive = true;
  private long aliveNanos;
  private boolean released;
  private long sampledVolume;

  ProfiledRank(OpenRecord record, RecordBytes bytes) {
    this.record = record;
    this.bytes = bytes;
    process = new ProcessMeter(bytes.pid(), bytes.integer(Header.RANK));
  }

  boolean isAlive() {
    return alive;
  }

  void checkLife() throws IOException {
    long now = System.nanoTime();
    alive = record.isAlive();
    aliveNanos = alive ? now : aliveNanos;
  }

  /** Whether it stands at the start of {@code MPI_Finalize}, until its sockets have been read. */
  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  boolean awaitsSample() {
    return alive && !released && bytes.integer(Header.PHASE) == Phase.FINALIZING.ordinal();
  }

  boolean isReleased() {
    return released;
  }

  void release() {
    released = true;
    bytes.memory().set(JAVA_INT, Totals.at(Totals.SAMPLED), 1);
  }

  Optional<RankReading> read() {
    Optional<RankReading> reading = RankReading.of(bytes, aliveNanos);
    if (alive) {
      sampledVolume = reading.map(RankReading::volume).orElse(sampledVolume);
    }
    return reading;
  }

  /** Its {@link RankReading#volume} when it was last read alive, and so had its sockets. */
  long sampledVolume() {
    return sampledVolume;
  }
}
