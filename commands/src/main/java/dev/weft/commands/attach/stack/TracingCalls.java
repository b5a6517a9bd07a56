package dev.weft.commands.attach.stack;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;

/** The system calls that Java lacks. Each gives -1 where it fails. */
final class TracingCalls {
  private static final int CLOSE_ON_EXEC = 1;

  private static final MethodHandle PTRACE =
      function(
          "ptrace",
          FunctionDescriptor.of(JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_LONG),
          Linker.Option.firstVariadicArg(1));
  private static final MethodHandle MEMFD_CREATE =
      function("memfd_create", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_INT));
  private static final MethodHandle GETPAGESIZE =
      function("getpagesize", FunctionDescriptor.of(JAVA_INT));
  private static final MethodHandle CLOSE =
      function("close", FunctionDescriptor.of(JAVA_INT, JAVA_INT));

  private TracingCalls() {}

  static long ptrace(int request, int thread, long address, long data) {
    return call(PTRACE, request, thread, address, data);
  }

  /** The descriptor of a file that has no name and is on no disk. */
  static int memoryFile() {
    try (Arena arena = Arena.ofConfined()) {
      return (int) call(MEMFD_CREATE, arena.allocateFrom("weft"), CLOSE_ON_EXEC);
    }
  }

  static int pageBytes() {
    return (int) call(GETPAGESIZE);
  }

  static void close(int descriptor) {
    call(CLOSE, descriptor);
  }

  private static long call(MethodHandle function, Object... arguments) {
    try {
      return ((Number) function.invokeWithArguments(arguments)).longValue();
    } catch (Throwable e) {
      throw new IllegalStateException("cannot call the C library", e);
    }
  }

  private static MethodHandle function(
      String name, FunctionDescriptor type, Linker.Option... options) {
    Linker linker = Linker.nativeLinker();
    return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), type, options);
  }
}
