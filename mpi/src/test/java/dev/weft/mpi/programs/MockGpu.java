package dev.weft.mpi.programs;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/** Prints what the lab's mock driver has seen of each rank. */
public final class MockGpu {
  private static final int DEVICE_ORDINAL = 9;

  private MockGpu() {}

  public static void main(String[] arguments) throws Throwable {
    // Before MPI has started, as programs do that want it to find their GPU.
    MpiBuffer data = MpiBuffer.allocateOnGpu(Datatype.INT, 10_000);
    MpiBuffer into = MpiBuffer.allocateOnGpu(Datatype.INT, 10_000);
    var world = Mpi.init();
    int peer = world.size() - 1 - world.rank();
    world.sendrecv(data, peer, 0, into, peer, 0);
    world.bcast(data, 0);
    world.allreduce(data, into, Op.SUM);
    MemorySegment gpu = Arena.global().allocate(JAVA_INT);
    function("cuPointerGetAttribute", FunctionDescriptor.ofVoid(ADDRESS, JAVA_INT, JAVA_LONG))
        .invoke(gpu, DEVICE_ORDINAL, data.gpuAddress());
    data.close();
    into.close();
    System.out.println(
        "rank %d: gpu=%d copied=%b allocations=%d"
            .formatted(
                world.rank(),
                gpu.get(JAVA_INT, 0),
                count("mock_blocking_copies") > 0,
                count("mock_allocations")));
    Mpi.finish();
  }

  private static long count(String name) throws Throwable {
    return (long) function(name, FunctionDescriptor.of(JAVA_LONG)).invoke();
  }

  private static MethodHandle function(String name, FunctionDescriptor signature) {
    SymbolLookup driver = SymbolLookup.libraryLookup("libcuda.so.1", Arena.global());
    return Linker.nativeLinker().downcallHandle(driver.findOrThrow(name), signature);
  }
}
