package dev.weft.mpi.record;

import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.Sent;
import dev.weft.mpi.record.RecordLayout.SizeClass;
import dev.weft.mpi.record.RecordLayout.Timing;
import dev.weft.mpi.record.RecordLayout.Totals;
import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a Java rank's profile, with nanoseconds for ticks.
 *
 * <p>Finding a call's line takes microseconds. So that has a budget, and beyond it a call gets its
 * line only if it has lasted long enough to bear the cost.
 */
final class Timings {
  private static final long ALLOWANCE = Duration.ofMillis(200).toNanos();
  private static final int RUN_TIME_PER_SEARCH_TIME = 50;
  private static final long LASTING = 100_000;

  /** The rank just before its engine starts. */
  record Baseline(long nanos, long resident) {
    static Baseline now() {
      long resident = residentBytes();
      return new Baseline(System.nanoTime(), resident);
    }
  }

  private final RecordFile file;
  private final long taken;
  private final CallSites sites;
  private final Map<String, Integer> unplaced = new HashMap<>();
  private final long started;
  private long searched;
  private long changed;

  private int threads;
  private int mostThreads = 1;

  Timings(RecordFile file, Baseline before) {
    this.file = file;
    put(Totals.STARTING, System.nanoTime() - before.nanos);
    taken = Math.max(0, residentBytes() - before.resident);
    put(Totals.TAKEN, taken);
    put(Totals.ORIGIN, before.nanos);
    put(Totals.ORIGIN_NANOS, before.nanos);
    put(Totals.NANOS_PER_TICK, Double.doubleToLongBits(1));
    file.put(Totals.at(Totals.MOST_THREADS), 1);
    sites = new CallSites(file);
    // The first search loads classes, which is not the program's time.
    sites.here("MPI_Init");
    started = System.nanoTime();
    changed = started;
    VarHandle.storeStoreFence();
    put(Totals.CHANGED, started);
  }

  void run(String call, long bytes, Runnable operation) {
    get(
        call,
        bytes,
        () -> {
          operation.run();
          return call;
        });
  }

  /** Times one call. While it waits, other threads may make theirs. */
  <T extends @Nullable Object> T get(String call, long bytes, Supplier<T> operation) {
    boolean placed = searched < ALLOWANCE + (changed - started) / RUN_TIME_PER_SEARCH_TIME;
    int site = placed ? search(call) : unplaced.computeIfAbsent(call, sites::anywhere);
    long computed = threads == 0 ? advance(Totals.COMPUTING) : 0;
    long entered = threads == 0 ? changed : System.nanoTime();
    file.put(Header.SITE, site);
    file.put(Totals.at(Totals.THREADS), ++threads);
    if (threads > mostThreads) {
      file.put(Totals.at(Totals.MOST_THREADS), ++mostThreads);
    }
    try {
      return operation.get();
    } finally {
      advance(Totals.IN_MPI);
      file.put(Totals.at(Totals.THREADS), --threads);
      long took = changed - entered;
      count(!placed && took + computed >= LASTING ? sites.here(call) : site, bytes, took, computed);
    }
  }

  private int search(String call) {
    long before = System.nanoTime();
    int site = sites.here(call);
    searched += System.nanoTime() - before;
    return site;
  }

  private void count(int site, long bytes, long took, long computed) {
    long at = SizeClass.at(site, SizeClass.of(bytes));
    file.addLong(at + SizeClass.CALLS, 1);
    file.addLong(at + SizeClass.TICKS, took);
    file.addLong(at + SizeClass.DATA, bytes);
    file.addLong(Timing.at(site) + Timing.COMPUTED_BEFORE, computed);
  }

  /** Takes a rank of the world. */
  void sent(int peer, long bytes) {
    file.addLong(Sent.at(peer) + Sent.MESSAGES, 1);
    file.addLong(Sent.at(peer) + Sent.DATA, bytes);
  }

  /** No time counts from here on. */
  void stop(Phase phase) {
    advance(file.get(Totals.at(Totals.THREADS)) == 0 ? Totals.COMPUTING : Totals.IN_MPI);
    file.put(Totals.at(Totals.PAUSED), 1);
    VarHandle.storeStoreFence();
    file.reach(phase);
  }

  void finish(Runnable finalize) {
    stop(Phase.FINALIZING);
    long deadline = changed + Duration.ofMillis(Totals.PATIENCE_MILLIS).toNanos();
    while (file.get(Totals.at(Totals.SAMPLED)) == 0 && deadline - System.nanoTime() > 0) {
      LockSupport.parkNanos(2_000_000);
    }
    Baseline before = Baseline.now();
    finalize.run();
    put(Totals.ENDING, System.nanoTime() - before.nanos);
    put(Totals.RETURNED, Math.max(0, before.resident - residentBytes() - taken));
    file.reach(Phase.FINALIZED);
  }

  /** Adds the time since the last change to that total, and gives it. */
  private long advance(int total) {
    long passed = System.nanoTime() - changed;
    changed += passed;
    put(Totals.CHANGED, changed);
    file.addLong(Totals.at(total), passed);
    return passed;
  }

  private void put(int total, long value) {
    file.putLong(Totals.at(total), value);
  }

  private static long residentBytes() {
    try {
      for (String line :
          Files.readAllLines(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1)) {
        if (line.startsWith("VmRSS:")) {
          return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
        }
      }
    } catch (IOException _) {
      // Then the profile shows no memory of MPI's.
    }
    return 0;
  }
}
