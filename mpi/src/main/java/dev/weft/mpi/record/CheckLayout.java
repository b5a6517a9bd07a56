package dev.weft.mpi.record;

import java.util.List;

/**
 * The part of a {@link RecordLayout record} that only a check has.
 *
 * <pre>
 * | progress | recent collectives | log | flows | faults | windows | one-sided calls |
 * | entries | traffic with each peer |
 * </pre>
 *
 * A ring keeps its newest rows: row n lies at n modulo its length.
 */
public final class CheckLayout {
  private CheckLayout() {}

  static List<Struct> structs() {
    return List.of(
        Progress.TYPE,
        Payload.TYPE,
        Recent.TYPE,
        Event.TYPE,
        Flow.TYPE,
        Fault.TYPE,
        Exposure.TYPE,
        Access.TYPE,
        Entry.TYPE,
        Traffic.TYPE,
        Parts.ALL);
  }

  private static final class Parts {
    static final Struct ALL = new Struct("checks");
    static final int START = RecordLayout.commonBytes();
    static final int PROGRESS = START + ALL.struct("progress", Progress.TYPE);
    static final int RECENT = START + ALL.array("recent", Recent.TYPE, Recent.MOST);
    static final int LOG = START + ALL.array("log", Event.TYPE, Event.MOST);
    static final int FLOWS = START + ALL.array("flows", Flow.TYPE, Flow.MOST);
    static final int FAULTS = START + ALL.array("faults", Fault.TYPE, Fault.MOST);
    static final int EXPOSURES = START + ALL.array("exposures", Exposure.TYPE, Exposure.MOST);
    static final int ACCESSES = START + ALL.array("accesses", Access.TYPE, Access.MOST);
    static final int FURTHEST = START + ALL.array("furthest", Access.TYPE, Access.MOST);
    static final int ENTRIES = START + ALL.array("entries", Entry.TYPE, Entry.MOST);
    static final int TRAFFIC = START + ALL.array("peers", Traffic.TYPE, 0);
  }

  /** How many rows were ever written, and what is known of the present call. */
  public static final class Progress {
    private static final Struct TYPE = new Struct("progress");
    public static final int EVENTS = TYPE.u64("events");
    public static final int ACCESSES = TYPE.u64("accesses");
    public static final int EXPOSURES = TYPE.u64("exposures");

    /** The part of the header's epoch that came from polls which found nothing. */
    public static final int IDLE_EPOCHS = TYPE.u64("idle_epochs");

    // An argument that MPI should refuse: its value, the ordinal of a BadArgument, its position.
    public static final int BAD_VALUE = TYPE.u64("bad_value");
    public static final int BAD_KIND = TYPE.u32("bad_kind");
    public static final int BAD_POSITION = TYPE.u32("bad_position");

    public static final int FAULTS = TYPE.u32("faults");

    // With MPI_THREAD_MULTIPLE: how many threads are in MPI, and the last one to enter.
    public static final int CALLERS = TYPE.u32("callers");
    public static final int CALLER = TYPE.u32("caller");

    /** The ids of the threads that {@code MPI_Init} started, and then zeros. */
    public static final int MOST_MPI_THREADS = TYPE.constant("MPI_THREADS", 32);

    public static final int MPI_THREADS = TYPE.u32("mpi_threads", MOST_MPI_THREADS);

    private Progress() {}

    public static long at(int field) {
      return (long) Parts.PROGRESS + field;
    }
  }

  /** The size and the type signature of some data. */
  public static final class Payload {
    private static final Struct TYPE = new Struct("payload");
    public static final int SIZE = TYPE.u64("bytes");

    /** The ordinal of a {@link BasicType}. */
    public static final int BASIC = TYPE.u32("basic");

    /** Of the signature, where that is mixed; else 0. */
    public static final int HASH = TYPE.u32("hash");

    private Payload() {}
  }

  /** A ring of the last sends, receives and collectives, in the order of their starts. */
  public static final class Event {
    private static final Struct TYPE = new Struct("event");
    public static final int MOST = TYPE.constant("EVENTS", 512);
    public static final int COMM = TYPE.u64("comm");

    /** The number of the first event that could not start before this one's end; 0 if none. */
    public static final int BLOCKS = TYPE.u64("blocks");

    public static final int PAYLOAD = TYPE.struct("payload", Payload.TYPE);

    // A receive's wildcards are filled in at its end. A collective has its turn as the tag.
    public static final int PEER = TYPE.i32("peer");
    public static final int TAG = TYPE.i32("tag");

    public static final int SITE = TYPE.u16("site");

    /** {@code SEND}, {@code RECEIVE} or {@code COLLECTIVE}, as in an {@link Entry}. */
    public static final int KIND = TYPE.u16("kind");

    /** Not 0 once a receive has been counted. */
    public static final int RECEIVED = TYPE.u32("received");

    private static final int BYTES = TYPE.bytes();

    private Event() {}

    public static long at(long number) {
      return Parts.LOG + BYTES * (number & (MOST - 1));
    }
  }

  /** A hash table of all messages of the run, counted by envelope, call site and basic type. */
  public static final class Flow {
    private static final Struct TYPE = new Struct("flow");
    public static final int MOST = TYPE.constant("FLOWS", 8192);

    /** Beyond this, no row is added. */
    static final int MOST_USED = TYPE.constant("FLOWS_USED", MOST / 2);

    public static final int COMM = TYPE.u64("comm");
    public static final int PEER = TYPE.i32("peer");
    public static final int TAG = TYPE.i32("tag");
    public static final int SITE = TYPE.u16("site");

    /** {@code SEND} or {@code RECEIVE}; with {@code UNSURE}, for calls of unknown outcome. */
    public static final int KIND = TYPE.u16("kind");

    public static final int BASIC = TYPE.u32("basic");

    /** 0 in a free row. */
    public static final int MESSAGES = TYPE.u64("messages");

    /** The sum of the payloads' hashes. */
    public static final int CHECKSUM = TYPE.u64("checksum");

    private static final int BYTES = TYPE.bytes();

    private Flow() {}

    public static long at(long index) {
      return Parts.FLOWS + BYTES * index;
    }
  }

  /** What a rank can tell by itself. The values are those of the first time. */
  public static final class Fault {
    private static final Struct TYPE = new Struct("fault");
    public static final int MOST = TYPE.constant("FAULTS", 256);

    /** The ordinal of a {@link FaultKind}, which explains the other fields. */
    public static final int KIND = TYPE.u32("kind");

    public static final int SITE = TYPE.u16("site");
    public static final int OTHER_SITE = TYPE.u16("other_site");
    public static final int TIMES = TYPE.u64("times");
    public static final int FIRST = TYPE.struct("first", Payload.TYPE);
    public static final int SECOND = TYPE.struct("second", Payload.TYPE);
    private static final int BYTES = TYPE.bytes();

    private Fault() {}

    public static long at(long index) {
      return Parts.FAULTS + BYTES * index;
    }
  }

  /** A ring of the memory that this rank gave to its last windows. */
  public static final class Exposure {
    private static final Struct TYPE = new Struct("exposure");
    public static final int MOST = TYPE.constant("EXPOSURES", 256);
    public static final int WINDOW = TYPE.u64("window");

    /** Negative for a dynamic window. */
    public static final int SIZE = TYPE.i64("size");

    public static final int UNIT = TYPE.i64("unit");
    public static final int SITE = TYPE.u32("site");
    private static final int BYTES = TYPE.bytes();

    private Exposure() {}

    public static long at(long number) {
      return Parts.EXPOSURES + BYTES * (number & (MOST - 1));
    }
  }

  /**
   * A one-sided call. A ring has the last ones, and a hash table the one that reached furthest for
   * each window, target and site.
   */
  public static final class Access {
    private static final Struct TYPE = new Struct("access");
    public static final int MOST = TYPE.constant("ACCESSES", 512);

    /** 0 in a free row. */
    public static final int WINDOW = TYPE.u64("window");

    /** In the target's unit, which only the target knows. */
    public static final int DISPLACEMENT = TYPE.i64("displacement");

    // Bytes from there: the first, the end of all, and the end of those without a gap.
    public static final int START = TYPE.i64("start");
    public static final int END = TYPE.i64("end");
    public static final int SOLID_END = TYPE.i64("solid_end");

    /** A rank of the world. */
    public static final int TARGET = TYPE.i32("target");

    /** The turn of the fence that opened its epoch; 0 in any other epoch. */
    public static final int FENCE = TYPE.u32("fence");

    /** How often this rank had synchronised the window before. */
    public static final int SYNCS = TYPE.u32("syncs");

    public static final int SITE = TYPE.u16("site");
    public static final int FLAGS = TYPE.u16("flags");
    private static final int BYTES = TYPE.bytes();

    public static final int WRITES = TYPE.flag("WRITES");
    public static final int ATOMIC = TYPE.flag("ATOMIC");

    private Access() {}

    public static long at(long number) {
      return Parts.ACCESSES + BYTES * (number & (MOST - 1));
    }

    public static long furthest(long index) {
      return Parts.FURTHEST + BYTES * index;
    }
  }

  /** A ring of the last collectives. */
  public static final class Recent {
    private static final Struct TYPE = new Struct("collective");
    public static final int MOST = TYPE.constant("RECENT", 256);
    public static final int COMM = TYPE.u64("comm");
    public static final int TURN = TYPE.u32("turn");
    public static final int ROOT = TYPE.i32("root");
    public static final int SITE = TYPE.u32("site");

    /** The ordinal of a {@link Reduction}. */
    public static final int OPERATOR = TYPE.u32("op");

    // What goes to one member, and what comes from one, where that is the same for all.
    public static final int SENT = TYPE.struct("sent", Payload.TYPE);
    public static final int RECEIVED = TYPE.struct("received", Payload.TYPE);
    private static final int BYTES = TYPE.bytes();

    private Recent() {}

    public static long at(long index) {
      return Parts.RECENT + BYTES * index;
    }
  }

  /** A handle that the program holds, or what a blocking call waits for. Free without flags. */
  public static final class Entry {
    private static final Struct TYPE = new Struct("entry");
    static final int MOST = TYPE.constant("ENTRIES", 65536);

    /** The same on all its members; 0 for a communicator that is not followed. */
    public static final int COMM = TYPE.u64("comm");

    /** A collective's number on its communicator; of a communicator, the last one. */
    public static final int TURN = TYPE.u32("turn");

    /** A rank of the world; of a communicator, its size. */
    public static final int PEER = TYPE.i32("peer");

    /** Of a communicator, this rank in it. */
    public static final int TAG = TYPE.i32("tag");

    public static final int SITE = TYPE.u16("site");
    public static final int FLAGS = TYPE.u16("flags");
    private static final int BYTES = TYPE.bytes();

    public static final int REQUEST = TYPE.flag("REQUEST");
    public static final int COMMUNICATOR = TYPE.flag("COMMUNICATOR");
    public static final int DATATYPE = TYPE.flag("DATATYPE");

    public static final int SEND = TYPE.flag("SEND");
    public static final int RECEIVE = TYPE.flag("RECEIVE");
    public static final int COLLECTIVE = TYPE.flag("COLLECTIVE");
    public static final int AWAITED = TYPE.flag("AWAITED");
    public static final int POLLED = TYPE.flag("POLLED");

    /** A probe: it leaves the message where it is. */
    public static final int PEEK = TYPE.flag("PEEK");

    /** It may complete without its peer. */
    public static final int UNSURE = TYPE.flag("UNSURE");

    public static final int PERSISTENT = TYPE.flag("PERSISTENT");

    /** Persistent, and not started. */
    public static final int IDLE = TYPE.flag("IDLE");

    public static final int GROUP = TYPE.flag("GROUP");
    public static final int OPERATOR = TYPE.flag("OPERATOR");
    public static final int WINDOW = TYPE.flag("WINDOW");
    public static final int OPEN_FILE = TYPE.flag("OPEN_FILE");

    /** The handles that have members and collectives. All are followed as a communicator is. */
    public static final int SHARED = TYPE.constant("SHARED", COMMUNICATOR | WINDOW | OPEN_FILE);

    /** All else lasts only as long as one call. */
    public static final int HELD =
        TYPE.constant("HELD", SHARED | REQUEST | DATATYPE | GROUP | OPERATOR);

    private Entry() {}

    public static long at(long index) {
      return Parts.ENTRIES + BYTES * index;
    }
  }

  /** Messages to and from one peer, by a hash of communicator and tag. The counts wrap. */
  public static final class Traffic {
    private static final Struct TYPE = new Struct("traffic");
    public static final int LANES = TYPE.constant("LANES", 31);
    private static final int SENT = TYPE.u16("sent", LANES + 1);
    private static final int RECEIVED = TYPE.u16("received", LANES + 1);
    private static final int BYTES = TYPE.bytes();

    private Traffic() {}

    public static int lane(long comm, int tag) {
      // Integer.remainderUnsigned would be compiled to a division.
      return (int) (Integer.toUnsignedLong(((int) comm >>> 1) + tag) % LANES);
    }

    public static long sent(long peer, long lane) {
      return Parts.TRAFFIC + BYTES * peer + SENT + Short.BYTES * lane;
    }

    public static long received(long peer, long lane) {
      return sent(peer, lane) - SENT + RECEIVED;
    }
  }
}
