package dev.weft.mpi.gpu;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.MpiException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A stretch of a GPU's memory. Only the driver may touch it: the CPU would fault. */
public final class GpuMemory {
  // Of CUpointer_attribute.
  private static final int MEMORY_TYPE = 2;
  private static final int DEVICE_ORDINAL = 9;
  private static final int RANGE_START = 11;
  private static final int RANGE_SIZE = 12;

  // Of CUmemorytype.
  private static final int HOST = 1;
  private static final int DEVICE = 2;

  // CUDA_MEMCPY2D has the source, the destination in the same form, then width and height.
  private static final long SIDE_TYPE = 16;
  private static final long SIDE_HOST = 24;
  private static final long SIDE_DEVICE = 32;
  private static final long SIDE_PITCH = 48;
  private static final long SIDE = 56;
  private static final long WIDTH = 2 * SIDE;
  private static final long HEIGHT = WIDTH + Long.BYTES;

  private static final long DEFAULT_STREAM = 0;

  /** Data on the Java heap passes through native memory, at most so much at a time. */
  private static final long PIECE = 4 << 20;

  private final Gpu gpu;
  private final long address;
  private final long bytes;
  private boolean isFreed;

  private GpuMemory(Gpu gpu, long address, long bytes) {
    this.gpu = gpu;
    this.address = address;
    this.bytes = bytes;
  }

  /** Zeros on this rank's GPU. The caller must {@link #free} them. */
  public static GpuMemory allocate(long bytes) {
    Gpu gpu = Gpu.ofThisRank();
    gpu.ensureContext();
    long[] address = {0};
    gpu.run(
        () -> {
          // The driver refuses a size of 0.
          address[0] = Cuda.MEM_ALLOC.get(Math.max(bytes, 1), 0);
          Cuda.MEMSET.call(address[0], 0, bytes);
          awaitWrites();
        });
    return new GpuMemory(gpu, address[0], bytes);
  }

  /** Another library's memory, of which the driver must know every byte. */
  public static GpuMemory at(long address, long bytes) {
    Gpu.count();
    if (!isOnAGpu(address)) {
      throw new MpiException("address=0x%x is not in a GPU's memory".formatted(address));
    }
    Gpu gpu = Gpu.numbered(Cuda.POINTER_GET_ATTRIBUTE.getInt(DEVICE_ORDINAL, address));
    gpu.run(
        () -> {
          long start = Cuda.POINTER_GET_ATTRIBUTE.get(RANGE_START, address);
          long room = start + Cuda.POINTER_GET_ATTRIBUTE.get(RANGE_SIZE, address) - address;
          if (bytes > room) {
            throw new MpiException(
                "needs %s bytes, but the allocation ends after %s".formatted(bytes, room));
          }
        });
    return new GpuMemory(gpu, address, bytes);
  }

  private static boolean isOnAGpu(long address) {
    try {
      return Cuda.POINTER_GET_ATTRIBUTE.getInt(MEMORY_TYPE, address) == DEVICE;
    } catch (MpiException _) {
      // That is how the driver answers for memory that it has never seen.
      return false;
    }
  }

  public Gpu gpu() {
    return gpu;
  }

  public long address() {
    return address;
  }

  public long byteSize() {
    return bytes;
  }

  /** Copies the bytes from {@code offset} on out to {@code host} or, if not {@code out}, in. */
  public void copy(boolean out, long offset, MemorySegment host) {
    if (host.isNative()) {
      run(out, () -> copyNative(out, offset, host));
    } else {
      copyBlocks(out, offset, host.byteSize(), host, host.byteSize());
    }
  }

  /** As {@link #copy}, for blocks that lie {@code stride} bytes apart here, and touch there. */
  public void copyBlocks(boolean out, long offset, long stride, MemorySegment host, long block) {
    // The driver takes no stride that goes backwards, overlaps or exceeds an int.
    boolean inRows = block < stride && stride <= Integer.MAX_VALUE && block <= PIECE;
    long most = inRows ? PIECE / block * block : Math.min(block, PIECE);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment room = arena.allocate(Math.min(most, host.byteSize()));
      for (long done = 0, length; done < host.byteSize(); done += length) {
        length = Math.min(most, inRows ? host.byteSize() - done : block - done % block);
        long from = offset + done / block * stride + done % block;
        MemorySegment piece = room.asSlice(0, length);
        if (!out) {
          MemorySegment.copy(host, done, piece, 0, length);
        }
        run(
            out,
            inRows
                ? () -> copyRows(out, from, stride, piece, block)
                : () -> copyNative(out, from, piece));
        if (out) {
          MemorySegment.copy(piece, 0, host, done, length);
        }
      }
    }
  }

  private void copyNative(boolean out, long offset, MemorySegment host) {
    MemorySegment device = MemorySegment.ofAddress(address + offset);
    if (out) {
      Cuda.MEMCPY_DEVICE_TO_HOST.call(host, device, host.byteSize());
    } else {
      Cuda.MEMCPY_HOST_TO_DEVICE.call(device, host, host.byteSize());
    }
  }

  private void copyRows(boolean out, long offset, long stride, MemorySegment host, long block) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment copy = arena.allocate(HEIGHT + Long.BYTES, Long.BYTES);
      long here = out ? 0 : SIDE;
      long there = SIDE - here;
      copy.set(JAVA_INT, here + SIDE_TYPE, DEVICE);
      copy.set(JAVA_LONG, here + SIDE_DEVICE, address + offset);
      copy.set(JAVA_LONG, here + SIDE_PITCH, stride);
      copy.set(JAVA_INT, there + SIDE_TYPE, HOST);
      copy.set(JAVA_LONG, there + SIDE_HOST, host.address());
      copy.set(JAVA_LONG, there + SIDE_PITCH, block);
      copy.set(JAVA_LONG, WIDTH, block);
      copy.set(JAVA_LONG, HEIGHT, host.byteSize() / block);
      Cuda.MEMCPY_2D.call(copy.address());
    }
  }

  /** The lock keeps another thread from freeing the memory under the copy. */
  private synchronized void run(boolean out, Runnable copy) {
    if (isFreed) {
      throw new MpiException("the buffer was closed during a copy");
    }
    gpu.run(
        () -> {
          copy.run();
          if (!out) {
            awaitWrites();
          }
        });
  }

  /** A write may return before it has reached the GPU, and an MPI reads on a stream of its own. */
  private static void awaitWrites() {
    Cuda.STREAM_SYNCHRONIZE.call(DEFAULT_STREAM);
  }

  public synchronized void free() {
    isFreed = true;
    gpu.run(() -> Cuda.MEM_FREE.call(address));
  }
}
