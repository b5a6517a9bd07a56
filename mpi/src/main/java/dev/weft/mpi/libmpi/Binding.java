package dev.weft.mpi.libmpi;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.libmpi.Abi.Constant;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** One library under its ABI: its constants, its functions, and its errors. */
final class Binding {
  /** More than any ABI's {@code MPI_Status} takes. */
  static final int STATUS_BYTES = 64;

  private static final int MAX_ERROR_STRING = 1024;
  private static @Nullable Binding inUse;

  private final Library library;
  private final Abi abi;
  private final @Nullable Downcall[] calls = new Downcall[Function.values().length];
  private final Map<Function, MemorySegment> addresses = new HashMap<>();
  private final int anySource;
  private final int anyTag;
  private final long rawByte;

  /** The first of the transfers that have ended plainly, and can be used again. */
  @Nullable NativeTransfer idle;

  private Binding(Library library) {
    this.library = library;
    abi = Abi.of(library);
    anySource = (int) constant(Constant.ANY_SOURCE);
    anyTag = (int) constant(Constant.ANY_TAG);
    rawByte = constant(Constant.RAW_BYTE);
  }

  /** A process does this once. */
  static Binding of(Library library) {
    inUse = new Binding(library);
    return inUse;
  }

  /** For classes that keep what they need of it in constants. */
  static Binding inUse() {
    return Objects.requireNonNull(inUse, "no library is loaded");
  }

  Library library() {
    return library;
  }

  Abi abi() {
    return abi;
  }

  long constant(Constant constant) {
    return abi.value(constant, library);
  }

  /** Begins a call. Its results last until the next call of the same function. */
  @SuppressWarnings("EnumOrdinal") // a table on the fast path
  Downcall call(Function function) {
    Downcall call = calls[function.ordinal()];
    // While one thread waits in a function, another may call it.
    if (call == null || (function.waits && ThreadLock.isConcurrent())) {
      if (!addresses.containsKey(function)) {
        addresses.put(function, library.function(function.symbol()));
      }
      call = new Downcall(this, function, addresses.get(function));
      calls[function.ordinal()] = call;
    }
    return call.begin();
  }

  /** Calls a function that takes the address of a handle, to free, commit or cancel it. */
  Downcall callOn(Function function, long handle) {
    return call(function).inOut(handle).run();
  }

  /** An array of handles, as C has it. */
  MemorySegment handles(Arena arena, long... handles) {
    if (abi != Abi.MPICH) {
      return arena.allocateFrom(JAVA_LONG, handles);
    }
    MemorySegment array = arena.allocate(JAVA_INT, handles.length);
    for (int i = 0; i < handles.length; i++) {
      array.setAtIndex(JAVA_INT, i, (int) handles[i]);
    }
    return array;
  }

  /** Gives {@code use} an {@code MPI_Info} with these hints. */
  Downcall withInfo(Map<String, String> hints, LongFunction<Downcall> use) {
    long info = call(Function.INFO_CREATE).result().run().handleAt(0);
    try (Arena arena = Arena.ofConfined()) {
      hints.forEach(
          (key, value) ->
              call(Function.INFO_SET)
                  .with(
                      info, arena.allocateFrom(key).address(), arena.allocateFrom(value).address())
                  .run());
      return use.apply(info);
    } finally {
      callOn(Function.INFO_FREE, info);
    }
  }

  int source(int source) {
    return source == Mpi.ANY_SOURCE ? anySource : source;
  }

  int tag(int tag) {
    return tag == Mpi.ANY_TAG ? anyTag : tag;
  }

  /** Asks the library about a status. A message that was truncated has no length. */
  long bytesReceived(String name, int code, long status) {
    if (code == 0) {
      return call(Function.GET_ELEMENTS_X).with(status, rawByte).result().run().longAt(0);
    }
    if (call(Function.ERROR_CLASS).with(code).result().run().intAt(0)
        != constant(Constant.ERR_TRUNCATE)) {
      throw failure(name, code);
    }
    return 0;
  }

  void check(String name, int code) {
    if (code != 0) {
      throw failure(name, code);
    }
  }

  MpiException failure(String name, int code) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment text = arena.allocate(MAX_ERROR_STRING + 1);
      call(Function.ERROR_STRING).with(code, text.address()).result().code();
      return new MpiException(name + " failed: " + text.getString(0).strip());
    }
  }
}
