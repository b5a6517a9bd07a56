package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One rank's part in a pattern of messages, with the buffers for one message size. */
abstract class Kernel implements AutoCloseable {
  static final int TAG = 1;

  /** As OSU aligns them: some copies and most adapters are faster from the start of a page. */
  private static final int PAGE = 4096;

  final Communicator team;
  final long bytes;
  private final BufferPlacement memory;
  private final List<MpiBuffer> allocated = new ArrayList<>();
  private final List<MpiBuffer> inboxes = new ArrayList<>();

  Kernel(Communicator team, long bytes, BufferPlacement memory) {
    this.memory = memory;
    this.team = team;
    this.bytes = bytes;
  }

  /** One iteration. */
  abstract void once();

  /** Whether the inboxes hold what an iteration should have put there. */
  abstract boolean intact();

  /** The benchmark's figure, in its unit, from the nanoseconds of an iteration. */
  double value(double nanos) {
    return nanos / 1e3;
  }

  /** The benchmark's other measures. */
  Map<String, Double> extra(Timing timing) {
    return Map.of();
  }

  /** The nanoseconds that this rank counts for so many iterations. */
  long time(int iterations) {
    long start = System.nanoTime();
    for (int i = 0; i < iterations; i++) {
      once();
    }
    return System.nanoTime() - start;
  }

  /** Says that no collection fell into the latest call of {@link #time}. */
  void keep() {}

  /** Lets a kernel make its iterations shorter, where they would take longer than this. */
  void fitInto(long nanos) {}

  /** So that only what arrives from now on can pass for intact. */
  final void clear() {
    inboxes.forEach(inbox -> write(inbox, data -> data.fill((byte) 0)));
  }

  /** What the buffer holds now: for one on a GPU, a copy. */
  static MemorySegment read(MpiBuffer buffer) {
    if (buffer.kind() != MpiBuffer.Kind.GPU) {
      return buffer.segment();
    }
    MpiBuffer copy = MpiBuffer.allocate(buffer.datatype(), buffer.count());
    copy.copyFrom(buffer);
    return copy.segment();
  }

  static void write(MpiBuffer buffer, Consumer<MemorySegment> filling) {
    if (buffer.kind() != MpiBuffer.Kind.GPU) {
      filling.accept(buffer.segment());
      return;
    }
    try (MpiBuffer data = MpiBuffer.allocate(buffer.datatype(), buffer.count())) {
      filling.accept(data.segment());
      buffer.copyFrom(data);
    }
  }

  /** A message that this rank sends to anyone. */
  final MpiBuffer outbox() {
    MpiBuffer outbox = allocate(Datatype.BYTE, bytes);
    write(outbox, data -> PayloadPattern.write(data, team.rank()));
    return outbox;
  }

  final MpiBuffer inbox(Datatype datatype, long count) {
    MpiBuffer inbox = allocate(datatype, count);
    inboxes.add(inbox);
    return inbox;
  }

  /** Of bytes or floats. */
  final MpiBuffer allocate(Datatype datatype, long count) {
    if (memory == BufferPlacement.GPU) {
      allocated.add(MpiBuffer.allocateOnGpu(datatype, count));
      return allocated.getLast();
    }
    MpiBuffer whole = MpiBuffer.allocate(datatype, count + PAGE);
    allocated.add(whole);
    long padding = Math.floorMod(-whole.segment().address(), PAGE);
    return whole.slice(padding / (whole.segment().byteSize() / whole.count()), count);
  }

  @Override
  public final void close() {
    allocated.forEach(MpiBuffer::close);
  }
}
