package dev.weft.mpi.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The bytes of a rank's record. The shim's {@code record.h} has the same, and says what each field
 * means.
 *
 * <pre>
 * | header | recent collectives | text | sites | entries | traffic with each peer |
 * </pre>
 */
public final class RecordLayout {
  /** Names the job, and so asks for a record. */
  public static final String VARIABLE = "WEFT_CHECK";

  /** Where a record may lie, the best first. Each host has these to itself. */
  public static final List<Path> FOLDERS = List.of(Path.of("/dev/shm"), Path.of("/tmp"));

  public static final long MAGIC = 0x316b686374666577L;
  public static final int ANY = -1;

  private RecordLayout() {}

  /** How the names of a job's records on this host begin. */
  public static String prefix(String job) throws IOException {
    return "weft-check." + job + "." + host() + "+";
  }

  /** As {@code gethostname} gives it. */
  public static String host() throws IOException {
    return Files.readAllLines(Path.of("/proc/sys/kernel/hostname")).getFirst();
  }

  /** The start of the file. */
  public static final class Header {
    public static final int MAGIC = 0;
    public static final int EPOCH = 8;
    public static final int COLLECTIVES = 16;
    public static final int PID = 24;
    public static final int RANK = 28;
    public static final int SIZE = 32;
    public static final int FLAGS = 36;
    public static final int PHASE = 40;
    public static final int STANCE = 44;
    public static final int SITE = 48;
    public static final int SITES = 52;
    public static final int ENTRIES = 56;
    public static final int TEXT = 60;
    public static final int WINDOWS = 64;
    static final int BYTES = 128;

    // Flags.
    public static final int EXITED = 1;
    public static final int UNPREDICTABLE = 2;
    public static final int OVERFLOWED = 4;
    public static final int JAVA = 8;

    private Header() {}
  }

  /** How far a rank has come. The ordinal is stored. */
  public enum Phase {
    RUNNING,
    FINALIZING,
    FINALIZED,
    ABORTED
  }

  /** What would let a rank leave its call. The ordinal is stored. */
  public enum Stance {
    OUTSIDE,
    INSIDE,
    NEEDS_ALL,
    NEEDS_ANY,
    POLLING
  }

  /** A ring of the last collectives. */
  public static final class Recent {
    public static final int MOST = 256;
    public static final int COMM = 0;
    public static final int TURN = 8;
    public static final int ROOT = 12;
    public static final int SITE = 16;

    private Recent() {}

    public static long at(long index) {
      return Header.BYTES + 24 * index;
    }
  }

  /** Names, each ended by a zero byte. */
  public static final class Text {
    static final int MOST = 65536;

    private Text() {}

    public static long at(long index) {
      return Recent.at(Recent.MOST) + index;
    }
  }

  /** The places that call MPI. In Java, the address is a line. */
  public static final class Site {
    public static final int MOST = 2048;
    static final int WINDOWS = 16;
    public static final int ADDRESS = 0;
    public static final int BALANCE = 8;
    public static final int CALL = 16;
    public static final int FILE = 20;
    public static final int FUNCTION = 24;
    public static final int HOLDS = 28;
    static final int OPEN = 32;
    static final int LOWEST = 36;
    public static final int OVERLAPS = 40;
    public static final int OVERLAPPED_SITE = 44;

    private Site() {}

    public static long at(long index) {
      return Text.at(Text.MOST) + 112 * index;
    }

    public static long floor(long index, long window) {
      return at(index) + 48 + 4 * window;
    }
  }

  /** The handles that a rank holds, and what it waits for. */
  public static final class Entry {
    static final int MOST = 65536;
    public static final int COMM = 0;
    public static final int TURN = 8;
    public static final int PEER = 12;
    public static final int TAG = 16;
    public static final int SITE = 20;
    public static final int FLAGS = 22;

    // Flags.
    public static final int REQUEST = 1;
    public static final int COMMUNICATOR = 2;
    public static final int DATATYPE = 4;
    public static final int HELD = REQUEST | COMMUNICATOR | DATATYPE;
    public static final int SEND = 8;
    public static final int RECEIVE = 16;
    public static final int COLLECTIVE = 32;
    public static final int AWAITED = 64;
    public static final int POLLED = 128;
    public static final int PEEK = 256;
    public static final int UNSURE = 512;
    public static final int IDLE = 2048;

    private Entry() {}

    public static long at(long index) {
      return Site.at(Site.MOST) + 24 * index;
    }
  }

  /** Counts of messages, of 16 bits each. */
  public static final class Traffic {
    public static final int LANES = 31;

    private Traffic() {}

    public static int lane(long comm, int tag) {
      // Integer.remainderUnsigned would be compiled to a division.
      return (int) (Integer.toUnsignedLong(((int) comm >>> 1) + tag) % LANES);
    }

    /** With the size of the world as the peer, this is the size of the file. */
    public static long sent(long peer, long lane) {
      return Entry.at(Entry.MOST) + 128 * peer + 2 * lane;
    }

    public static long received(long peer, long lane) {
      return sent(peer, lane) + 64;
    }
  }
}
