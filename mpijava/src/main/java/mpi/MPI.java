package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.ThreadLevel;
import dev.weft.mpijava.Dialect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The start and the end of a program, and the predefined objects of both dialects. */
public final class MPI extends Constants {
  public static final Intracomm COMM_WORLD = new Intracomm(null);
  public static final Intracomm COMM_SELF = new Intracomm(null);

  /** What MPJ Express's calls give a rank that is left out of a communicator. */
  public static final @Nullable Comm COMM_NULL = null;

  public static final Group GROUP_EMPTY = new Group(dev.weft.mpi.Group.EMPTY);
  public static final Group GROUP_NULL = new Group(null);
  public static final Request REQUEST_NULL = new Request();
  public static final Status EMPTY_STATUS = new Status();
  public static final Info INFO_NULL = new Info(null);
  public static final Info INFO_ENV = new Info();
  public static final Errhandler ERRORS_ARE_FATAL = new Errhandler(true);
  public static final Errhandler ERRORS_ABORT = new Errhandler(true);
  public static final Errhandler ERRORS_RETURN = new Errhandler(false);
  public static final int NUM_OF_PROCESSORS = Runtime.getRuntime().availableProcessors();

  public static final Datatype DATATYPE_NULL = Datatype.none();
  public static final Datatype NULL = DATATYPE_NULL;
  public static final Datatype BYTE = Datatype.predefined("BYTE", Base.BYTE, 1);
  public static final Datatype CHAR = Datatype.predefined("CHAR", Base.CHAR, 1);
  public static final Datatype SHORT = Datatype.predefined("SHORT", Base.SHORT, 1);
  public static final Datatype BOOLEAN = Datatype.predefined("BOOLEAN", Base.BOOLEAN, 1);
  public static final Datatype INT = Datatype.predefined("INT", Base.INT, 1);
  public static final Datatype LONG = Datatype.predefined("LONG", Base.LONG, 1);
  public static final Datatype FLOAT = Datatype.predefined("FLOAT", Base.FLOAT, 1);
  public static final Datatype DOUBLE = Datatype.predefined("DOUBLE", Base.DOUBLE, 1);
  public static final Datatype OBJECT = Datatype.predefined("OBJECT", Base.OBJECT, 1);
  public static final Datatype PACKED = Datatype.predefined("PACKED", Base.BYTE, 1);
  public static final Datatype SHORT2 = Datatype.predefined("SHORT2", Base.SHORT, 2);
  public static final Datatype INT2 = Datatype.predefined("INT2", Base.INT, 2);
  public static final Datatype LONG2 = Datatype.predefined("LONG2", Base.LONG, 2);
  public static final Datatype FLOAT2 = Datatype.predefined("FLOAT2", Base.FLOAT, 2);
  public static final Datatype DOUBLE2 = Datatype.predefined("DOUBLE2", Base.DOUBLE, 2);
  public static final Datatype FLOAT_COMPLEX = Datatype.predefined("FLOAT_COMPLEX", Base.FLOAT, 2);
  public static final Datatype DOUBLE_COMPLEX =
      Datatype.predefined("DOUBLE_COMPLEX", Base.DOUBLE, 2);
  public static final Datatype LB = Datatype.marker(false);
  public static final Datatype UB = Datatype.marker(true);
  public static final Datatype SHORT_INT = Datatype.withIndex(Base.SHORT);
  public static final Datatype LONG_INT = Datatype.withIndex(Base.LONG);
  public static final Datatype FLOAT_INT = Datatype.withIndex(Base.FLOAT);
  public static final Datatype DOUBLE_INT = Datatype.withIndex(Base.DOUBLE);

  public static final Int2 int2 = new Int2();
  public static final ShortInt shortInt = new ShortInt();
  public static final LongInt longInt = new LongInt();
  public static final FloatInt floatInt = new FloatInt();
  public static final DoubleInt doubleInt = new DoubleInt();

  public static final Op MAX = new Op(dev.weft.mpi.Op.MAX);
  public static final Op MIN = new Op(dev.weft.mpi.Op.MIN);
  public static final Op SUM = new Op(dev.weft.mpi.Op.SUM);
  public static final Op PROD = new Op(dev.weft.mpi.Op.PROD);
  public static final Op LAND = new Op(dev.weft.mpi.Op.LAND);
  public static final Op BAND = new Op(dev.weft.mpi.Op.BAND);
  public static final Op LOR = new Op(dev.weft.mpi.Op.LOR);
  public static final Op BOR = new Op(dev.weft.mpi.Op.BOR);
  public static final Op LXOR = new Op(dev.weft.mpi.Op.LXOR);
  public static final Op BXOR = new Op(dev.weft.mpi.Op.BXOR);
  public static final Op MINLOC = new Op(dev.weft.mpi.Op.MINLOC);
  public static final Op MAXLOC = new Op(dev.weft.mpi.Op.MAXLOC);
  public static final Op REPLACE = new Op(dev.weft.mpi.Op.REPLACE);
  public static final Op NO_OP = new Op(dev.weft.mpi.Op.NO_OP);

  private static final Set<String> MPJ_DEVICES = Set.of("smpdev", "niodev", "mxdev", "native");

  private static volatile @Nullable Thread mainThread;
  private static volatile boolean pControlNoted;
  private static volatile byte @Nullable [] attached;

  private MPI() {}

  /**
   * Joins the job. Any thread of a program for MPJ Express may then call MPI; of one for Open MPI,
   * only this one.
   *
   * @return the arguments, without the three that MPJ Express's launcher puts first
   */
  public static String[] Init(String @Nullable [] args) {
    String[] words = args == null ? new String[0] : args;
    boolean launchedAsMpj =
        words.length >= 3 && MPJ_DEVICES.contains(words[2]) && words[0].matches("\\d+");
    Dialect dialect = launchedAsMpj ? Dialect.MPJ : callersDialect();
    start(dialect == Dialect.OPEN_MPI ? ThreadLevel.FUNNELED : ThreadLevel.MULTIPLE, dialect);
    return launchedAsMpj ? Arrays.copyOfRange(words, 3, words.length) : words;
  }

  /** Joins the job, and gives the thread level, which is at least the one required. */
  public static int InitThread(String @Nullable [] args, int required) {
    start(
        required <= THREAD_FUNNELED
            ? ThreadLevel.FUNNELED
            : required == THREAD_SERIALIZED ? ThreadLevel.SERIALIZED : ThreadLevel.MULTIPLE,
        Dialect.OPEN_MPI);
    return queryThread();
  }

  /** As {@link #Init}. */
  public static String[] initThread(int required, int provided, String[] args) {
    return Init(args);
  }

  private static Dialect callersDialect() {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (!frame.getClassName().equals(MPI.class.getName())) {
        return Dialect.of(
            frame.getClassName(),
            Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(),
                ClassLoader.getSystemClassLoader()));
      }
    }
    return Dialect.UNKNOWN;
  }

  private static void start(ThreadLevel level, Dialect dialect) {
    if (Mpi.isInitialized()) {
      throw new MPIException(ERR_OTHER, "MPI.Init may be called only once in a process");
    }
    try {
      Communicator world = Mpi.init(level);
      COMM_WORLD.communicator = world;
      COMM_SELF.communicator = Mpi.self();
      if (dialect == Dialect.OPEN_MPI) {
        Views.takeArraysAsBytes();
      } else {
        ObjectMessages.open(world);
      }
    } catch (MpiException e) {
      throw MPIException.of(e);
    }
    mainThread = Thread.currentThread();
    INFO_ENV.set("maxprocs", Integer.toString(COMM_WORLD.getSize()));
    INFO_ENV.set("host", Mpi.processorName());
    INFO_ENV.set("arch", System.getProperty("os.arch"));
    INFO_ENV.set("wdir", System.getProperty("user.dir"));
    INFO_ENV.set("thread_level", "MPI_THREAD_".concat(level.name()));
  }

  public static void Finalize() {
    try {
      Mpi.finish();
    } catch (MpiException e) {
      throw MPIException.of(e);
    }
  }

  public static int queryThread() {
    return switch (Mpi.threadLevel()) {
      case FUNNELED -> THREAD_FUNNELED;
      case SERIALIZED -> THREAD_SERIALIZED;
      case MULTIPLE -> THREAD_MULTIPLE;
    };
  }

  public static boolean isThreadMain() {
    return Thread.currentThread().equals(mainThread);
  }

  public static boolean isMainThread() {
    return isThreadMain();
  }

  public static boolean isInitialized() {
    return Mpi.isInitialized();
  }

  public static boolean isFinalized() {
    return Mpi.isFinalized();
  }

  /** As in MPJ Express, false again after {@link #Finalize}. */
  public static boolean Initialized() {
    return isInitialized() && !isFinalized();
  }

  public static double wtime() {
    return Mpi.wtime();
  }

  public static double Wtime() {
    return wtime();
  }

  public static double wtick() {
    return Mpi.wtick();
  }

  public static double Wtick() {
    return wtick();
  }

  public static Version getVersion() {
    return new Version();
  }

  public static String getLibVersion() {
    return Initialized() ? Mpi.libraryVersion() : "weft";
  }

  public static String getProcessorName() {
    return Mpi.processorName();
  }

  public static String Get_processor_name() {
    return getProcessorName();
  }

  public static void Errorhandler_set(Errhandler errhandler) {
    COMM_WORLD.setErrhandler(errhandler);
  }

  public static Errhandler Errorhandler_get() {
    return COMM_WORLD.getErrhandler();
  }

  /**
   * Keeps the buffer for {@link #detachBuffer}. A buffered send makes its own copy, so it never
   * lacks room.
   */
  public static void attachBuffer(byte @Nullable [] buffer) {
    attached = buffer;
  }

  public static byte @Nullable [] detachBuffer() {
    byte[] buffer = attached;
    attached = null;
    return buffer;
  }

  public static void Buffer_attach(byte[] buffer) {
    attachBuffer(buffer);
  }

  /** Replaces any attached array. A buffered send needs no room in it. */
  public static void Buffer_attach(ByteBuffer buffer) {
    attachBuffer(null);
  }

  public static byte @Nullable [] Buffer_detach() {
    return detachBuffer();
  }

  /** MPI itself does nothing for it, and weft's profiler has no levels. Says so once. */
  public static void pControl(int level, @Nullable Object obj) {
    if (!pControlNoted) {
      pControlNoted = true;
      System.err.println("weft: MPI.pControl has no effect; weft profile measures the whole run");
    }
  }

  /** Memory that windows and non-blocking calls use where it is, in native byte order. */
  public static ByteBuffer newByteBuffer(int capacity) {
    return allocate(dev.weft.mpi.Datatype.BYTE, capacity);
  }

  private static ByteBuffer allocate(dev.weft.mpi.Datatype type, int capacity) {
    try {
      return MpiBuffer.allocate(type, capacity).asByteBuffer();
    } catch (MpiException e) {
      throw MPIException.of(e);
    }
  }

  public static CharBuffer newCharBuffer(int capacity) {
    return allocate(dev.weft.mpi.Datatype.CHAR, capacity).asCharBuffer();
  }

  public static ShortBuffer newShortBuffer(int capacity) {
    return allocate(dev.weft.mpi.Datatype.SHORT, capacity).asShortBuffer();
  }

  public static IntBuffer newIntBuffer(int capacity) {
    return allocate(dev.weft.mpi.Datatype.INT, capacity).asIntBuffer();
  }

  public static LongBuffer newLongBuffer(int capacity) {
    return allocate(dev.weft.mpi.Datatype.LONG, capacity).asLongBuffer();
  }

  public static FloatBuffer newFloatBuffer(int capacity) {
    return allocate(dev.weft.mpi.Datatype.FLOAT, capacity).asFloatBuffer();
  }

  public static DoubleBuffer newDoubleBuffer(int capacity) {
    return allocate(dev.weft.mpi.Datatype.DOUBLE, capacity).asDoubleBuffer();
  }

  public static ByteBuffer slice(ByteBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice().order(ByteOrder.nativeOrder());
  }

  public static ByteBuffer slice(byte[] buf, int offset) {
    return slice(ByteBuffer.wrap(buf), offset);
  }

  public static CharBuffer slice(CharBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static CharBuffer slice(char[] buf, int offset) {
    return slice(CharBuffer.wrap(buf), offset);
  }

  public static ShortBuffer slice(ShortBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static ShortBuffer slice(short[] buf, int offset) {
    return slice(ShortBuffer.wrap(buf), offset);
  }

  public static IntBuffer slice(IntBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static IntBuffer slice(int[] buf, int offset) {
    return slice(IntBuffer.wrap(buf), offset);
  }

  public static LongBuffer slice(LongBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static LongBuffer slice(long[] buf, int offset) {
    return slice(LongBuffer.wrap(buf), offset);
  }

  public static FloatBuffer slice(FloatBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static FloatBuffer slice(float[] buf, int offset) {
    return slice(FloatBuffer.wrap(buf), offset);
  }

  public static DoubleBuffer slice(DoubleBuffer buf, int offset) {
    return buf.duplicate().clear().position(offset).slice();
  }

  public static DoubleBuffer slice(double[] buf, int offset) {
    return slice(DoubleBuffer.wrap(buf), offset);
  }
}
