package dev.weft.commands.shared.record;

import dev.weft.mpi.record.RecordLayout.Purpose;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.util.Optional;

/** The record of a rank on this host. */
public final class OpenRecord {
  private final FileChannel channel;
  private final Purpose purpose;
  private RecordBytes bytes = new RecordBytes(MemorySegment.NULL);
  private boolean alive = true;

  OpenRecord(FileChannel channel, Purpose purpose) {
    this.channel = channel;
    this.purpose = purpose;
  }

  /** The rank holds a lock on the file, which the kernel drops when it ends. */
  public boolean isAlive() throws IOException {
    alive = alive && channel.tryLock(0, Long.MAX_VALUE, true) == null;
    return alive;
  }

  /** Empty until the rank has made it, and once it has written over its start. */
  public Optional<RecordBytes> bytes() throws IOException {
    if (!bytes.isReady(purpose) && bytes.memory().byteSize() != channel.size()) {
      bytes = new RecordBytes(channel.map(MapMode.READ_WRITE, 0, channel.size(), Arena.ofAuto()));
    }
    return Optional.of(bytes).filter(one -> one.isReady(purpose));
  }
}
