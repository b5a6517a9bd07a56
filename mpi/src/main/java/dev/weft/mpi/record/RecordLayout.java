package dev.weft.mpi.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The one description of a rank's record: a mapped file of a fixed size, which outlives the rank
 * however that ends. The shim's structs are generated from it.
 *
 * <pre>
 * | header | text | sites | and then, by its purpose:
 *     check:    see {@link CheckLayout}
 *     profile:  | clock and memory | timings of each site | messages to each peer |
 * </pre>
 */
public final class RecordLayout {
  /** Rises with each change below, since a Java program may bring its own release of the jar. */
  public static final int VERSION = 3;

  /** "weft-rec". It and the version lead every record. */
  public static final long MAGIC = 0x6365722d74666577L;

  /** Where a record may lie, the best first. Each host has these to itself. */
  public static final List<Path> FOLDERS = List.of(Path.of("/dev/shm"), Path.of("/tmp"));

  /** As a peer or a tag: a wildcard. As a root: none. */
  public static final int ANY = -1;

  private RecordLayout() {}

  /** Each after those that it contains. */
  public static List<Struct> structs() {
    return Stream.of(
            List.of(Header.TYPE, Site.TYPE, Parts.COMMON),
            CheckLayout.structs(),
            List.of(Totals.TYPE, SizeClass.TYPE, Timing.TYPE, Sent.TYPE, Parts.PROFILE))
        .flatMap(List::stream)
        .toList();
  }

  /** Where the part starts that depends on the record's purpose. */
  static int commonBytes() {
    return Parts.COMMON.bytes();
  }

  /** As {@code gethostname} gives it. */
  public static String host() throws IOException {
    return Files.readAllLines(Path.of("/proc/sys/kernel/hostname")).getFirst();
  }

  /** What a record is kept for. */
  public enum Purpose {
    CHECK,
    PROFILE;

    /** It names the job, and so asks a rank for a record. */
    public String variable() {
      return "WEFT_" + name();
    }

    /** How the names of a job's records on this host begin. */
    public String prefix(String job) throws IOException {
      return "weft-" + name().toLowerCase(Locale.ROOT) + "." + job + "." + host() + "+";
    }

    /** The size of the file, in a job of so many ranks. */
    public long bytes(int ranks) {
      return this == CHECK ? CheckLayout.Traffic.sent(ranks, 0) : Sent.at(ranks);
    }
  }

  /** How far a rank has come. The ordinal is stored. */
  public enum Phase {
    RUNNING,
    FINALIZING,
    FINALIZED,
    ABORTED
  }

  /**
   * What would let a rank leave its call: all the awaited entries, any of them, or who knows. The
   * ordinal is stored.
   */
  public enum WaitState {
    OUTSIDE,
    INSIDE,
    NEEDS_ALL,
    NEEDS_ANY,
    POLLING
  }

  /** Where each table starts. */
  private static final class Parts {
    static final Struct COMMON = new Struct("record");

    static {
      COMMON.struct("header", Header.TYPE);
    }

    static final int TEXT = COMMON.chars("text", COMMON.constant("TEXT", Text.MOST));
    static final int SITES = COMMON.array("sites", Site.TYPE, Site.MOST);

    static final Struct PROFILE = new Struct("profile");
    static final int TOTALS = COMMON.bytes() + PROFILE.struct("totals", Totals.TYPE);
    static final int TIMINGS = COMMON.bytes() + PROFILE.array("sites", Timing.TYPE, Site.MOST);
    static final int SENT = COMMON.bytes() + PROFILE.array("peers", Sent.TYPE, 0);
  }

  /** The start of the file. */
  public static final class Header {
    private static final Struct TYPE = new Struct("header");

    /** Written last. */
    public static final int MAGIC = TYPE.u64("magic");

    public static final int VERSION = TYPE.u32("version");
    public static final int PID = TYPE.i32("pid");
    public static final int RANK = TYPE.i32("rank");
    public static final int SIZE = TYPE.i32("size");
    public static final int FLAGS = TYPE.u32("flags");
    public static final int PHASE = TYPE.u32("phase");

    /** In a check, it changes before anything else does. */
    public static final int EPOCH = TYPE.u64("epoch");

    public static final int COLLECTIVES = TYPE.u64("collectives");
    public static final int WAIT_STATE = TYPE.u32("wait_state");

    /** Of the present call, or else of the last. */
    public static final int SITE = TYPE.u32("site");

    // How many of each were ever used.
    public static final int SITES = TYPE.u32("sites");
    public static final int ENTRIES = TYPE.u32("entries");
    public static final int TEXT = TYPE.u32("text");
    public static final int WINDOWS = TYPE.u32("windows");

    /** It called exit, and so was not killed. */
    public static final int EXITED = TYPE.flag("EXITED");

    /** It may send or receive in ways that its entries do not show. */
    public static final int UNPREDICTABLE = TYPE.flag("UNPREDICTABLE");

    /** A table was full. */
    public static final int OVERFLOWED = TYPE.flag("OVERFLOWED");

    /** The Java library wrote it. */
    public static final int JAVA = TYPE.flag("JAVA");

    /** It has {@code MPI_THREAD_MULTIPLE}. */
    public static final int THREADED = TYPE.flag("THREADED");

    /** Several threads have called MPI, so its log does not give the order of its messages. */
    public static final int UNORDERED = TYPE.flag("UNORDERED");

    /** It has made a call whose outcome depends on timing: a poll, or a wait for any of several. */
    public static final int ADAPTIVE = TYPE.flag("ADAPTIVE");

    /** It has sent or received a message that none of its counts has. */
    public static final int UNCOUNTED = TYPE.flag("UNCOUNTED");

    /** Some messages are in its traffic only, and not in a flow. */
    public static final int FLOWS_FULL = TYPE.flag("FLOWS_FULL");

    /** Some one-sided calls or windows are no longer in their tables. */
    public static final int ACCESSES_FULL = TYPE.flag("ACCESSES_FULL");

    /** A send buffer could not be read, as on a GPU. */
    public static final int UNREADABLE = TYPE.flag("UNREADABLE");

    /** It has used a communicator that is not followed. */
    public static final int UNFOLLOWED = TYPE.flag("UNFOLLOWED");

    private Header() {}
  }

  /** Names, each ended by a zero byte. At 0 stands the empty one. */
  public static final class Text {
    public static final int MOST = 65536;

    private Text() {}

    public static long at(long index) {
      return Parts.TEXT + index;
    }
  }

  /** One MPI function, as called from one place. Site 0 stands for an unknown one. */
  public static final class Site {
    private static final Struct TYPE = new Struct("site");
    public static final int MOST = TYPE.constant("SITES", 2048);
    public static final int WINDOWS = TYPE.constant("WINDOWS", 16);

    /** In its file, if that is a binary. */
    public static final int ADDRESS = TYPE.u64("address");

    /** Of a collective: over all ranks, those of one function add up to 0 if the ranks agree. */
    public static final int CHECKSUM = TYPE.u64("checksum");

    // Likewise for its amounts of data with its operator, and for its type signatures.
    public static final int SIZES_CHECKSUM = TYPE.u64("sizes_checksum");
    public static final int TYPES_CHECKSUM = TYPE.u64("types_checksum");

    // Where their names start in the text.
    public static final int CALL = TYPE.u32("call");
    public static final int FILE = TYPE.u32("file");
    public static final int FUNCTION = TYPE.u32("function");

    /** In its file, if that is source, as in Java and Python. */
    public static final int LINE = TYPE.u32("line");

    /** The kind of handle that it makes, as a flag of {@link CheckLayout.Entry}. */
    public static final int HOLDS = TYPE.u32("holds");

    static final int OPEN = TYPE.u32("open");
    static final int LOWEST = TYPE.u32("lowest");

    /** Not 0 once a collective here had data whose size, or whose signature, is not known. */
    public static final int UNSIZED = TYPE.u16("unsized");

    public static final int UNTYPED = TYPE.u16("untyped");

    /** The lowest count of open handles in each stretch of the run. */
    private static final int FLOORS = TYPE.u32("floors", WINDOWS);

    private static final int BYTES = TYPE.bytes();

    private Site() {}

    public static long at(long index) {
      return Parts.SITES + BYTES * index;
    }

    public static long floor(long index, long window) {
      return at(index) + FLOORS + Integer.BYTES * window;
    }
  }

  /** A profile's clock and memory. Times are in ticks of the cheapest clock that the rank has. */
  public static final class Totals {
    private static final Struct TYPE = new Struct("totals");

    /** When the rank last entered or left MPI. */
    public static final int CHANGED = TYPE.u64("changed");

    // Up to then, and without pauses: the time with some thread in MPI, and with none.
    public static final int IN_MPI = TYPE.u64("in_mpi");
    public static final int COMPUTING = TYPE.u64("computing");

    // How many threads are in MPI, and how many ever were at once.
    public static final int THREADS = TYPE.u32("threads");
    public static final int MOST_THREADS = TYPE.u32("most_threads");

    /** Not 0 while no time counts: by {@code MPI_Pcontrol}, or for good at the end. */
    public static final int PAUSED = TYPE.u32("paused");

    /** The agent sets it, once it has seen the rank in {@code MPI_Finalize}. */
    public static final int SAMPLED = TYPE.u32("sampled");

    /** How long a rank waits for that, since its sockets close in {@code MPI_Finalize}. */
    public static final int PATIENCE_MILLIS = TYPE.constant("PATIENCE_MILLIS", 3000);

    // One moment, in ticks and in nanoseconds of CLOCK_MONOTONIC: when MPI_Init was called.
    public static final int ORIGIN = TYPE.u64("origin");
    public static final int ORIGIN_NANOS = TYPE.u64("origin_nanos");
    public static final int NANOS_PER_TICK = TYPE.f64("nanos_per_tick");

    // How long MPI_Init and MPI_Finalize took.
    public static final int STARTING = TYPE.u64("starting");
    public static final int ENDING = TYPE.u64("ending");

    // Bytes of resident memory that MPI_Init took, and that MPI_Finalize gave back beyond those.
    public static final int TAKEN = TYPE.u64("taken");
    public static final int RETURNED = TYPE.u64("returned");

    private Totals() {}

    public static long at(int field) {
      return (long) Parts.TOTALS + field;
    }
  }

  /** A site's calls of one size: class 0 sends nothing, and class n less than 2 to the n bytes. */
  public static final class SizeClass {
    private static final Struct TYPE = new Struct("size_class");

    /** The last has all from 4 GiB on. */
    public static final int MOST = TYPE.constant("SIZE_CLASSES", 34);

    public static final int CALLS = TYPE.u64("calls");
    public static final int TICKS = TYPE.u64("ticks");
    public static final int DATA = TYPE.u64("bytes");
    private static final int BYTES = TYPE.bytes();

    private SizeClass() {}

    public static int of(long bytes) {
      return Math.min(MOST - 1, Long.SIZE - Long.numberOfLeadingZeros(bytes));
    }

    public static long at(long site, long sizeClass) {
      return Timing.at(site) + Timing.SIZES + BYTES * sizeClass;
    }
  }

  /** What a profile knows of one site. */
  public static final class Timing {
    private static final Struct TYPE = new Struct("timing");

    /** The time outside MPI that ended with a call from here. */
    public static final int COMPUTED_BEFORE = TYPE.u64("computed_before");

    private static final int SIZES = TYPE.array("sizes", SizeClass.TYPE, SizeClass.MOST);
    private static final int BYTES = TYPE.bytes();

    private Timing() {}

    public static long at(long site) {
      return Parts.TIMINGS + BYTES * site;
    }
  }

  /** Point-to-point messages to one rank of the world. */
  public static final class Sent {
    private static final Struct TYPE = new Struct("sent");
    public static final int MESSAGES = TYPE.u64("messages");
    public static final int DATA = TYPE.u64("bytes");
    private static final int BYTES = TYPE.bytes();

    private Sent() {}

    public static long at(long peer) {
      return Parts.SENT + BYTES * peer;
    }
  }
}
