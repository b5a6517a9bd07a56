package dev.weft.mpi.record;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.Purpose;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * This rank's mapped record.
 *
 * @param address that of the memory, for access through a constant segment, which is quicker
 * @param life the kernel drops it when the rank ends, which is how the reader learns of that
 */
@SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
record RecordFile(MemorySegment memory, long address, FileLock life) {
  private static final boolean LITTLE_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN;

  /** Empty where no folder has room. The rank then runs unrecorded, and weft says so. */
  static Optional<RecordFile> create(Purpose purpose, String job, int rank, int size) {
    for (Path folder : RecordLayout.FOLDERS) {
      try {
        RecordFile file =
            map(Files.createTempFile(folder, purpose.prefix(job), ""), purpose.bytes(size));
        file.put(Header.VERSION, RecordLayout.VERSION);
        file.put(Header.PID, (int) ProcessHandle.current().pid());
        file.put(Header.RANK, rank);
        file.put(Header.SIZE, size);
        file.put(Header.FLAGS, Header.JAVA);
        file.put(Header.SITES, 1);
        file.put(Header.ENTRIES, 1);
        file.put(Header.TEXT, 1);
        VarHandle.storeStoreFence();
        file.putLong(Header.MAGIC, RecordLayout.MAGIC);
        return Optional.of(file);
      } catch (IOException _) {
        // The next folder may do.
      }
    }
    return Optional.empty();
  }

  /** Writes all of it first, or a full file system would end the program later. */
  private static RecordFile map(Path path, long bytes) throws IOException {
    FileChannel channel = FileChannel.open(path, READ, WRITE);
    try {
      FileLock life = channel.lock();
      ByteBuffer zeros = ByteBuffer.allocate(Math.toIntExact(bytes));
      while (zeros.hasRemaining()) {
        channel.write(zeros);
      }
      MemorySegment memory =
          channel.map(FileChannel.MapMode.READ_WRITE, 0, zeros.capacity(), Arena.global());
      return new RecordFile(memory, memory.address(), life);
    } catch (IOException e) {
      channel.close();
      Files.deleteIfExists(path);
      throw e;
    }
  }

  int get(long at) {
    return MEMORY.get(JAVA_INT_UNALIGNED, address + at);
  }

  void put(long at, int value) {
    MEMORY.set(JAVA_INT_UNALIGNED, address + at, value);
  }

  /** Gives the new value. */
  int add(long at, int more) {
    int sum = get(at) + more;
    put(at, sum);
    return sum;
  }

  long getLong(long at) {
    return MEMORY.get(JAVA_LONG_UNALIGNED, address + at);
  }

  void putLong(long at, long value) {
    MEMORY.set(JAVA_LONG_UNALIGNED, address + at, value);
  }

  void addLong(long at, long more) {
    putLong(at, getLong(at) + more);
  }

  int getShort(long at) {
    return Short.toUnsignedInt(MEMORY.get(JAVA_SHORT_UNALIGNED, address + at));
  }

  void putShort(long at, int value) {
    MEMORY.set(JAVA_SHORT_UNALIGNED, address + at, (short) value);
  }

  /** Two neighbours in one store. */
  void putPair(long at, int first, int second) {
    putLong(at, LITTLE_ENDIAN ? pair(second, first) : pair(first, second));
  }

  void putShortPair(long at, int first, int second) {
    put(at, LITTLE_ENDIAN ? second << 16 | first : first << 16 | second);
  }

  private static long pair(int high, int low) {
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }

  synchronized void flag(int flag) {
    put(Header.FLAGS, get(Header.FLAGS) | flag);
  }

  void reach(Phase phase) {
    put(Header.PHASE, phase.ordinal());
  }

  /** Comes after the entries that the call waits for, so that a reader never finds only some. */
  void enter(int site, WaitState waitState) {
    put(Header.SITE, site);
    putLong(Header.EPOCH, getLong(Header.EPOCH) + 1);
    VarHandle.storeStoreFence();
    put(Header.WAIT_STATE, waitState.ordinal());
    VarHandle.storeStoreFence();
  }

  /** Comes before any other change, so that a reader can tell whether its copy is consistent. */
  void leave(WaitState waitState) {
    putLong(Header.EPOCH, getLong(Header.EPOCH) + 1);
    put(Header.WAIT_STATE, waitState.ordinal());
    VarHandle.storeStoreFence();
  }

  boolean isOutside() {
    return get(Header.WAIT_STATE) == WaitState.OUTSIDE.ordinal();
  }
}
