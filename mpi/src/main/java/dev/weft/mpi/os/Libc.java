package dev.weft.mpi.os;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.MpiException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Functions of the C library.
 *
 * <p>Linking a signature takes milliseconds, so all share one: six words in, one word out. On
 * 64-bit Linux every integer and pointer travels in a register of its own, and a function ignores
 * the registers that it has no parameter for. Cast the result of a function that returns {@code
 * int}.
 */
public enum Libc {
  CALLOC("calloc"),
  CLOSE("close"),
  CXA_ATEXIT("__cxa_atexit"),
  DLERROR("dlerror"),
  DLOPEN("dlopen"),
  DLSYM("dlsym"),
  EXIT_AT_ONCE("_exit"),
  FALLOCATE("fallocate"),
  FCHMOD("fchmod"),
  FLOCK("flock"),
  FREE("free"),
  FTRUNCATE("ftruncate"),
  GETHOSTNAME("gethostname"),
  LSEEK("lseek"),
  MMAP("mmap"),
  OPEN("open"),
  SCHED_GETAFFINITY("sched_getaffinity"),
  SCHED_SETAFFINITY("sched_setaffinity"),
  SETENV("setenv"),
  SIGACTION("sigaction"),
  STRERROR("strerror"),
  SYSCALL("syscall"),
  SYSCONF("sysconf"),
  UNSETENV("unsetenv");

  /** The whole address space: an offset in it is an address. */
  public static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
              Linker.Option.captureCallState("errno"));

  private static final ThreadLocal<MemorySegment> ERRNO =
      ThreadLocal.withInitial(() -> Arena.ofAuto().allocate(Linker.Option.captureStateLayout()));

  @SuppressWarnings("ImmutableEnumChecker") // an address, with no memory behind it
  private final MemorySegment function;

  Libc(String symbol) {
    function = Linker.nativeLinker().defaultLookup().findOrThrow(symbol);
  }

  /** For a function that is passed to another. */
  public long address() {
    return function.address();
  }

  public long call(long a) {
    return call(a, 0, 0, 0, 0, 0);
  }

  public long call(long a, long b) {
    return call(a, b, 0, 0, 0, 0);
  }

  public long call(long a, long b, long c) {
    return call(a, b, c, 0, 0, 0);
  }

  public long call(long a, long b, long c, long d, long e, long f) {
    try {
      return (long) CALL.invokeExact(function, ERRNO.get(), a, b, c, d, e, f);
    } catch (Throwable failure) {
      throw unchecked(failure);
    }
  }

  /** What a downcall threw, which is never a checked exception. */
  public static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return (RuntimeException) failure;
  }

  /** Of this thread's last call. */
  public static int errno() {
    return ERRNO.get().get(JAVA_INT, 0);
  }

  /** Says that this thread's last call failed, and why. */
  public static MpiException failure(String attempt) {
    int errno = errno();
    return new MpiException("cannot " + attempt + ": " + string(STRERROR.call(errno)));
  }

  public static String string(long address) {
    return address == 0 ? "" : MEMORY.getString(address);
  }

  public static String hostName() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment name = arena.allocate(256);
      GETHOSTNAME.call(name.address(), name.byteSize() - 1);
      return name.getString(0);
    }
  }
}
