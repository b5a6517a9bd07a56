package dev.weft.mpi.libmpi;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.os.Libc;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A loaded libmpi. */
record Library(String path, long handle) {
  /** Open MPI's plugins take libmpi's symbols from the global scope. */
  private static final int RTLD_LAZY_GLOBAL = 0x101;

  private static final long RTLD_DEFAULT = 0;
  private static final int MAX_VERSION_STRING = 8192;

  static Library open(String path) {
    try (Arena arena = Arena.ofConfined()) {
      long handle = Libc.DLOPEN.call(arena.allocateFrom(path).address(), RTLD_LAZY_GLOBAL);
      if (handle == 0) {
        String reason = Libc.string(Libc.DLERROR.call(0));
        throw new MpiException(reason.contains(path) ? reason : path + ": " + reason);
      }
      Library library = new Library(path, handle);
      library.symbol("MPI_Init_thread");
      return library;
    }
  }

  boolean has(String name) {
    return find(handle, name) != 0;
  }

  long symbol(String name) {
    long address = find(handle, name);
    if (address == 0) {
      throw new MpiException(path + " is not a library of MPI 3 or later: it has no " + name);
    }
    return address;
  }

  /** The global scope comes first, so that a preloaded profiler sees the calls as it would C's. */
  MemorySegment function(String name) {
    long own = symbol(name);
    long global = find(RTLD_DEFAULT, name);
    return MemorySegment.ofAddress(global == 0 ? own : global);
  }

  /** Works before MPI is initialized. */
  String version() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment text = arena.allocate(MAX_VERSION_STRING + 1);
      long length = arena.allocate(Integer.BYTES).address();
      Downcall.unchecked(function("MPI_Get_library_version"), text.address(), length);
      return text.getString(0).strip();
    }
  }

  private static long find(long scope, String name) {
    try (Arena arena = Arena.ofConfined()) {
      return Libc.DLSYM.call(scope, arena.allocateFrom(name).address());
    }
  }
}
