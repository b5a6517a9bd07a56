package dev.weft.ranks.bench;

import dev.weft.ranks.bench.StreamLoops.Loop;
import dev.weft.ranks.bench.StreamLoops.Vectors;
import dev.weft.ranks.traffic.CoreWait;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * The threads among which a rank divides STREAM's arrays. Each allocates its own part, so that the
 * kernel puts it in that thread's NUMA node.
 */
final class StreamThreads implements AutoCloseable {
  private record Part(Executor thread, Vectors vectors, CoreWait coreWait) {}

  private final List<ExecutorService> started = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();

  /** The calling thread is one of them. */
  StreamThreads(int count, int lengthOfEach) {
    for (int i = 1; i < count; i++) {
      started.add(Executors.newSingleThreadExecutor());
    }
    List<Executor> threads = new ArrayList<>(started);
    // Last, so that the others are at work before it begins.
    threads.add(Runnable::run);
    for (Executor thread : threads) {
      parts.add(
          CompletableFuture.supplyAsync(
                  () -> new Part(thread, new Vectors(lengthOfEach), new CoreWait()), thread)
              .join());
    }
  }

  void run(Loop loop) {
    onEach(
        part -> {
          part.vectors.run(loop);
          return loop;
        });
  }

  /** The largest share of its time that a thread has waited for a core. */
  double waited() {
    return onEach(part -> part.coreWait.share()).stream().reduce(0.0, Math::max);
  }

  boolean isValidAfter(int passes) {
    return !onEach(part -> part.vectors.isValidAfter(passes)).contains(false);
  }

  private <T> List<T> onEach(Function<Part, T> work) {
    List<CompletableFuture<T>> running =
        parts.stream()
            .map(part -> CompletableFuture.supplyAsync(() -> work.apply(part), part.thread))
            .toList();
    return running.stream().map(CompletableFuture::join).toList();
  }

  @Override
  public void close() {
    started.forEach(ExecutorService::close);
  }
}
