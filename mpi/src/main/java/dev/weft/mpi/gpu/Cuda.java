package dev.weft.mpi.gpu;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.os.Libc;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * Functions of the CUDA driver. As in {@link Libc}, all share one signature. A name without {@code
 * _v2} would be that of the old interface, whose addresses have 32 bits.
 */
enum Cuda {
  CTX_GET_CURRENT("cuCtxGetCurrent"),
  CTX_POP_CURRENT("cuCtxPopCurrent_v2"),
  CTX_PUSH_CURRENT("cuCtxPushCurrent_v2"),
  CTX_SET_CURRENT("cuCtxSetCurrent"),
  DEVICE_GET("cuDeviceGet"),
  DEVICE_GET_COUNT("cuDeviceGetCount"),
  DEVICE_PRIMARY_CTX_RETAIN("cuDevicePrimaryCtxRetain"),
  GET_ERROR_NAME("cuGetErrorName"),
  INIT("cuInit"),
  MEM_ALLOC("cuMemAlloc_v2"),
  MEM_FREE("cuMemFree_v2"),
  MEMCPY_2D("cuMemcpy2DUnaligned_v2"),
  MEMCPY_DEVICE_TO_HOST("cuMemcpyDtoH_v2"),
  MEMCPY_HOST_TO_DEVICE("cuMemcpyHtoD_v2"),
  MEMSET("cuMemsetD8_v2"),
  POINTER_GET_ATTRIBUTE("cuPointerGetAttribute"),
  STREAM_SYNCHRONIZE("cuStreamSynchronize");

  private static final String LIBRARY = "libcuda.so.1";
  private static final int RTLD_LAZY = 1;
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_LONG));

  /** The address of each function, once {@link #load} has succeeded. */
  private static volatile MemorySegment[] functions = {};

  private final String symbol;

  Cuda(String symbol) {
    this.symbol = symbol;
  }

  /** Comes before any other call. */
  static synchronized void load() {
    if (functions.length > 0) {
      return;
    }
    try (Arena arena = Arena.ofConfined()) {
      long library = Libc.DLOPEN.call(arena.allocateFrom(LIBRARY).address(), RTLD_LAZY);
      if (library == 0) {
        throw new MpiException("no CUDA driver: " + LIBRARY + " cannot be loaded");
      }
      MemorySegment[] found = new MemorySegment[values().length];
      int index = 0;
      for (Cuda function : values()) {
        long address = Libc.DLSYM.call(library, arena.allocateFrom(function.symbol).address());
        if (address == 0) {
          throw new MpiException("no CUDA driver: " + LIBRARY + " has no " + function.symbol);
        }
        found[index++] = MemorySegment.ofAddress(address);
      }
      functions = found;
    }
  }

  void call(long a) {
    call(a, 0, 0);
  }

  void call(long a, long b, long c) {
    call(MemorySegment.ofAddress(a), MemorySegment.ofAddress(b), c);
  }

  /** No other thread can close the segments during the call. */
  void call(MemorySegment a, MemorySegment b, long c) {
    int code = code(a, b, c);
    if (code != 0) {
      throw new MpiException(symbol.replace("_v2", "") + " failed: " + nameOf(code));
    }
  }

  /** Calls a function whose first parameter receives its result. */
  long get(long b, long c) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment result = arena.allocate(JAVA_LONG);
      call(result, MemorySegment.ofAddress(b), c);
      return result.get(JAVA_LONG, 0);
    }
  }

  /** As {@link #get}, where the result is an {@code int}. */
  int getInt(long b, long c) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment result = arena.allocate(JAVA_INT);
      call(result, MemorySegment.ofAddress(b), c);
      return result.get(JAVA_INT, 0);
    }
  }

  @SuppressWarnings("EnumOrdinal")
  private int code(MemorySegment a, MemorySegment b, long c) {
    try {
      return (int) CALL.invokeExact(functions[ordinal()], a, b, c);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  private static String nameOf(int code) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment name = arena.allocate(JAVA_LONG);
      return GET_ERROR_NAME.code(MemorySegment.ofAddress(code), name, 0) == 0
          ? Libc.string(name.get(JAVA_LONG, 0))
          : "error " + code;
    }
  }
}
