package dev.weft.mpi.site;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.site.Abi.Constant;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One library under its ABI: constants, results that come back through pointers, and errors. */
final class Binding {
  /** More than any ABI's {@code MPI_Status} takes. */
  static final int STATUS_BYTES = 64;

  private static final int MAX_ERROR_STRING = 1024;
  private static @Nullable Binding inUse;

  private final Library library;
  private final Abi abi;
  private final Map<String, MemorySegment> functions = new HashMap<>();
  private final int anySource;
  private final int anyTag;
  private final long rawByte;

  /** Room for an {@code MPI_Status}. */
  final long status = Arena.global().allocate(STATUS_BYTES, 64).address();

  /** Room for one result of a call. */
  final long result = Arena.global().allocate(JAVA_LONG).address();

  /** Room for a second one. */
  final long flag = Arena.global().allocate(JAVA_LONG).address();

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

  MemorySegment function(String name) {
    MemorySegment function = functions.get(name);
    if (function == null) {
      function = library.function(name);
      functions.put(name, function);
    }
    return function;
  }

  /** Calls a function that has no buffer and is not on the fast path. */
  void call(String name, long a, long b, long c, long d, long e) {
    check(name, Downcalls.words(function(name), a, b, c, d, e, 0));
  }

  void call(String name, long a, long b) {
    call(name, a, b, 0, 0, 0);
  }

  /** Calls a function that takes the address of a handle, to free, commit or cancel it. */
  void callOn(String name, long handle) {
    setResult(handle);
    call(name, result, 0);
  }

  int source(int source) {
    return source == Mpi.ANY_SOURCE ? anySource : source;
  }

  int tag(int tag) {
    return tag == Mpi.ANY_TAG ? anyTag : tag;
  }

  int intResult() {
    return MEMORY.get(JAVA_INT, result);
  }

  long handleResult() {
    return abi == Abi.MPICH ? intResult() : MEMORY.get(JAVA_LONG, result);
  }

  void setResult(long handle) {
    MEMORY.set(JAVA_LONG, result, handle);
  }

  boolean flagIsSet() {
    return MEMORY.get(JAVA_INT, flag) != 0;
  }

  /** Asks the library about {@link #status}. A message that was truncated has no length. */
  long bytesReceived(String name, int code) {
    if (code == 0) {
      call("MPI_Get_elements_x", status, rawByte, result, 0, 0);
      return MEMORY.get(JAVA_LONG, result);
    }
    if (!isTruncation(code)) {
      throw failure(name, code);
    }
    return 0;
  }

  void check(String name, int code) {
    if (code != 0) {
      throw failure(name, code);
    }
  }

  private boolean isTruncation(int code) {
    call("MPI_Error_class", code, result);
    return intResult() == constant(Constant.ERR_TRUNCATE);
  }

  private MpiException failure(String name, int code) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment text = arena.allocate(MAX_ERROR_STRING + 1);
      Downcalls.words(function("MPI_Error_string"), code, text.address(), result, 0, 0, 0);
      return new MpiException(name + " failed: " + text.getString(0).strip());
    }
  }
}
