package dev.weft.mpi.builtin.shm;

import static dev.weft.mpi.os.Libc.MEMORY;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Threads stand for ranks. They never spin, so a lost wake-up hangs the test. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RingStressTest {
  private static final MemorySegment NOISE = noise();

  private final JobMemory job = JobMemory.create(8, true);

  @Test
  void ringsThatShareAPoolDeliverEveryFrameIntactAndInOrder() {
    int frames = 6000;
    List<Runnable> ranks = new ArrayList<>();
    ranks.add(
        () -> {
          List<RingWriter> writers = writersOf(0);
          for (int number = 0; number < frames; number++) {
            for (RingWriter writer : writers) {
              write(0, writer, number);
            }
          }
        });
    for (int rank = 1; rank < job.ranks(); rank++) {
      int me = rank;
      ranks.add(
          () -> {
            RingReader reader = reader(0, me);
            for (int number = 0; number < frames; number++) {
              read(me, reader, number);
            }
          });
    }
    runAll(ranks);
  }

  @Test
  void noWakeUpIsLostWhenEveryFrameMustWakeItsReader() {
    runAll(List.of(() -> bounce(0, 1), () -> bounce(1, 0)));
  }

  @Test
  void readersThatStopDoNotStopTheFramesToAnother() {
    List<RingWriter> writers = writersOf(0);
    for (RingWriter writer : writers.subList(0, writers.size() - 1)) {
      int accepted = 0;
      while (writer.tryPayload(RingFrame.EAGER, 0, 0, NOISE, 0, 1000)) {
        accepted++;
      }
      assertThat(accepted).isBetween(1, RingFrame.PER_RING);
    }
    RingReader reader = reader(0, job.ranks() - 1);
    for (int number = 0; number < 500; number++) {
      assertThat(tryWrite(writers.getLast(), number)).isTrue();
      read(job.ranks() - 1, reader, number);
    }
  }

  @Test
  void exactlyOneSideGetsEachOffer() {
    int offers = 20_000;
    long word = job.ring(0, 1).address(RingFrame.OFFER);
    AtomicIntegerArray copies = new AtomicIntegerArray(offers + 1);
    Runnable receiver =
        () -> {
          Offer offer = new Offer(word);
          for (int i = 0; i < offers; i++) {
            int ticket = offer.open();
            for (int delay = 0; delay < i % 8; delay++) {
              Thread.onSpinWait();
            }
            if (offer.takeBack()) {
              copies.incrementAndGet(ticket);
            }
            assertThat(copies.get(ticket)).isOne();
          }
        };
    CompletableFuture<Void> receiving = start(receiver);
    Offer offer = new Offer(word);
    SharedWords shown = new SharedWords(word, Long.BYTES);
    while (!receiving.isDone()) {
      int ticket = (int) shown.getAcquire(0);
      if (ticket > 0 && offer.claim(ticket)) {
        copies.incrementAndGet(ticket);
        offer.finish();
      }
    }
    receiving.join();
  }

  @Test
  void theLayoutKeepsItsBoundAtEverySize() {
    for (int ranks = 1; ranks <= 1024; ranks++) {
      assertThat(JobMemory.bytes(ranks) / ranks).isLessThan((4 << 20) + (ranks - 1) * 8192L);
    }
  }

  private void bounce(int me, int peer) {
    RingWriter writer = writersOf(me).getFirst();
    RingReader reader = reader(peer, me);
    for (int number = 0; number < 5000; number++) {
      write(me, writer, number);
      read(me, reader, number);
    }
  }

  private List<RingWriter> writersOf(int rank) {
    ChunkPool pool = new ChunkPool(job.pool(rank), job.ranks());
    List<RingWriter> writers = new ArrayList<>();
    for (int peer = 0; peer < job.ranks(); peer++) {
      if (peer != rank) {
        writers.add(new RingWriter(job.ring(rank, peer), pool, job.doorbell(peer)));
      }
    }
    return writers;
  }

  private RingReader reader(int sender, int receiver) {
    return new RingReader(job.ring(sender, receiver), job.pool(sender), job.doorbell(sender));
  }

  private static boolean tryWrite(RingWriter writer, int number) {
    writer.idle();
    return writer.tryPayload(RingFrame.EAGER, 0, number, NOISE, number % 1000, length(number));
  }

  private void write(int me, RingWriter writer, int number) {
    sleepUntil(me, true, () -> tryWrite(writer, number));
  }

  private void read(int me, RingReader reader, int number) {
    sleepUntil(me, false, reader::hasFrame);
    MemorySegment payload = MEMORY.asSlice(reader.payloadAddress(), reader.length());
    if (reader.tag() != number
        || payload.mismatch(NOISE.asSlice(number % 1000, length(number))) >= 0) {
      throw new AssertionError("frame " + number + " is damaged");
    }
    reader.consume();
  }

  private void sleepUntil(int me, boolean forRoom, BooleanSupplier attempt) {
    Doorbell doorbell = job.doorbell(me);
    while (!attempt.getAsBoolean()) {
      doorbell.arm(forRoom);
      if (attempt.getAsBoolean()) {
        break;
      }
      doorbell.sleep();
    }
    doorbell.disarm();
  }

  private static int length(int number) {
    return number
        * 7919
        % (number % 3 == 0 ? 2 * RingFrame.INLINE_BYTES : ChunkPool.CHUNK_BYTES + 1);
  }

  private static MemorySegment noise() {
    byte[] bytes = new byte[ChunkPool.CHUNK_BYTES + 1000];
    new Random(1).nextBytes(bytes);
    return MemorySegment.ofArray(bytes);
  }

  private static CompletableFuture<Void> start(Runnable rank) {
    return CompletableFuture.runAsync(rank, task -> Thread.ofPlatform().daemon().start(task));
  }

  private static void runAll(List<Runnable> ranks) {
    ranks.stream().map(RingStressTest::start).toList().reversed().forEach(CompletableFuture::join);
  }
}
