package dev.weft.commands.attach.stack;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.CRC32C;

/**
 * A copy of one thread's registers and stack.
 *
 * <p>Debuggers attach with SIGSTOP, so one that is killed at the wrong moment leaves its process
 * stopped. PTRACE_SEIZE sends no signal, and the kernel lets go when the tracing thread ends,
 * however it ends. So that is also how the thread is released here: unlike PTRACE_DETACH, it works
 * on one that has not stopped yet, and keeps a signal that was about to be delivered.
 */
final class ThreadImage {
  private static final boolean ARM = "aarch64".equals(System.getProperty("os.arch"));

  /** ELF's number for this processor. */
  static final short MACHINE = (short) (ARM ? 183 : 62);

  private static final int STACK_POINTER = ARM ? 31 : 19;
  private static final int PROGRAM_COUNTER = ARM ? 32 : 16;
  private static final int GENERAL_REGISTERS = ARM ? 31 : 15;

  /** On x86-64, a function pushes up to six registers of its caller below the return address. */
  private static final int SAVED_REGISTERS = ARM ? 0 : 6;

  /** What a leaf function may use below the stack pointer. */
  private static final int RED_ZONE = 128;

  private static final int MOST_STACK = 1 << 20;
  private static final Duration TO_STOP = Duration.ofSeconds(1);

  private static final int PTRACE_GETREGSET = 0x4204;
  private static final int PTRACE_SEIZE = 0x4206;
  private static final int PTRACE_INTERRUPT = 0x4207;
  private static final int NT_PRSTATUS = 1;

  final int thread;
  final long[] registers;
  final long stackStart;
  final ByteBuffer stack;

  private ThreadImage(int thread, long[] registers, long stackStart, ByteBuffer stack) {
    this.thread = thread;
    this.registers = registers;
    this.stackStart = stackStart;
    this.stack = stack;
  }

  /** Empty if the thread may not be traced, has ended, or stays in the kernel. */
  static Optional<ThreadImage> take(
      int thread, ProcessMemory memory, List<MemoryMapping> mappings) {
    return CompletableFuture.supplyAsync(
            () -> registersOf(thread).flatMap(found -> copy(thread, found, memory, mappings)),
            tracer -> Thread.ofPlatform().daemon().name("tracer").start(tracer))
        .join();
  }

  private static Optional<long[]> registersOf(int thread) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment registers = arena.allocate(JAVA_LONG, 64);
      MemorySegment vector =
          arena.allocateFrom(JAVA_LONG, registers.address(), registers.byteSize());
      if (TracingCalls.ptrace(PTRACE_SEIZE, thread, 0, 0) < 0
          || TracingCalls.ptrace(PTRACE_INTERRUPT, thread, 0, 0) < 0) {
        return Optional.empty();
      }
      long deadline = System.nanoTime() + TO_STOP.toNanos();
      while (TracingCalls.ptrace(PTRACE_GETREGSET, thread, NT_PRSTATUS, vector.address()) < 0) {
        if (System.nanoTime() - deadline > 0) {
          return Optional.empty();
        }
        LockSupport.parkNanos(100_000);
      }
      return Optional.of(registers.asSlice(0, vector.getAtIndex(JAVA_LONG, 1)).toArray(JAVA_LONG));
    }
  }

  private static Optional<ThreadImage> copy(
      int thread, long[] registers, ProcessMemory memory, List<MemoryMapping> mappings) {
    long pointer = registers[STACK_POINTER];
    for (MemoryMapping mapping : mappings) {
      if (mapping.start() <= pointer && pointer < mapping.end()) {
        long start = Math.max(mapping.start(), (pointer - RED_ZONE) & -Long.BYTES);
        try {
          ByteBuffer stack = memory.read(start, (int) Math.min(MOST_STACK, mapping.end() - start));
          return Optional.of(new ThreadImage(thread, registers, start, stack));
        } catch (IOException _) {
          break;
        }
      }
    }
    return Optional.empty();
  }

  /** The same, as if it stood at another instruction. */
  ThreadImage at(long instruction) {
    long[] moved = registers.clone();
    moved[PROGRAM_COUNTER] = instruction;
    return new ThreadImage(thread, moved, stackStart, stack);
  }

  /** Changes when the thread gets on with any work. */
  long checksum() {
    CRC32C sum = new CRC32C();
    sum.update(stack.duplicate());
    long all = sum.getValue();
    for (int i = 0; i < GENERAL_REGISTERS; i++) {
      all = 31 * all + registers[i];
    }
    return all;
  }

  /**
   * Of the frames between two return addresses. They hold the callers' variables, such as the
   * counter of a loop, and rest while one call lasts.
   */
  long checksum(long inner, long outer) {
    int from = slotOf(inner);
    CRC32C sum = new CRC32C();
    if (from >= 0) {
      int start = Math.max(0, from - SAVED_REGISTERS * Long.BYTES);
      sum.update(stack.slice(start, Math.max(from, slotOf(outer)) - start));
    }
    return sum.getValue();
  }

  /** The highest, since calls that have returned leave copies further down. */
  private int slotOf(long address) {
    int at = stack.limit() - Long.BYTES;
    while (at >= 0 && stack.getLong(at) != address) {
      at -= Long.BYTES;
    }
    return at;
  }
}
