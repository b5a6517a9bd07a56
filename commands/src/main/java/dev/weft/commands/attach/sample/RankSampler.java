package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.find.FoundRank;
import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.result.AttachResult.Rank;
import dev.weft.commands.attach.result.AttachResult.Source;
import dev.weft.commands.attach.result.AttachResult.Usage;
import dev.weft.commands.attach.sample.RankSample.Sign;
import dev.weft.commands.attach.stack.StackFrame;
import dev.weft.commands.attach.stack.StackReader;
import dev.weft.commands.attach.stack.ThreadStack;
import dev.weft.commands.shared.usage.ProcessMeter;
import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Samples one rank, round after round. */
final class RankSampler {
  /** A sample stops a sleeping thread, which then goes back to sleep. */
  private static final int SLEEPS_PER_SAMPLE = 2;

  private static final double NEARLY_ALL = 0.9;

  final FoundRank found;
  final StackReader stacks;
  private final Path folder;
  private final Map<Integer, ThreadState> first;
  private final long started = System.nanoTime();
  private final Map<Integer, ThreadState> used = new HashMap<>();
  private final Map<Integer, List<ProgramPosition>> positions = new TreeMap<>();
  private long lastSample = started;
  private int mainThread;
  private boolean java;
  private int rounds;
  private int stoppedRounds;
  private int blockedRounds;
  private String kernelFunction = "";
  private boolean someBlocked;
  private boolean ended;

  RankSampler(FoundRank found) {
    this.found = found;
    folder = found.process().folder();
    stacks = new StackReader(found.process());
    first = ThreadState.of(folder);
  }

  void sample() {
    Map<Integer, ThreadState> now = ThreadState.of(folder);
    ended |= now.isEmpty();
    if (ended) {
      return;
    }
    rounds++;
    lastSample = System.nanoTime();
    now.forEach(
        (id, state) -> used.put(id, state.since(first.getOrDefault(id, ThreadState.UNBORN))));
    boolean stopped = now.values().stream().allMatch(it -> "Tt".indexOf(it.state()) >= 0);
    stoppedRounds = stopped ? stoppedRounds + 1 : 0;
    List<Integer> blocked = now.keySet().stream().filter(id -> stateOf(id, now) == 'D').toList();
    someBlocked |= !blocked.isEmpty();
    // A thread that writes results while the others compute holds nobody up.
    if (!blocked.isEmpty()
        && (blocked.contains(found.process().pid())
            || now.values().stream().noneMatch(it -> it.state() == 'R'))) {
      blockedRounds++;
      kernelFunction = KernelFiles.text(folder.resolve("task/" + blocked.getFirst() + "/wchan"));
    }
    List<Integer> reachable = now.keySet().stream().filter(id -> !blocked.contains(id)).toList();
    for (ThreadStack stack : stacks.take(reachable, stopped)) {
      java = stack.java();
      mainThread = stack.main() ? stack.thread() : mainThread;
      ProgramPosition.of(stack, stopped || stateOf(stack.thread(), now) == 'R')
          .ifPresent(
              it -> positions.computeIfAbsent(stack.thread(), _ -> new ArrayList<>()).add(it));
    }
  }

  boolean hasEnded() {
    return ended;
  }

  /** Those that the report will name. */
  Stream<StackFrame> frames() {
    return threads().leading().stream().flatMap(thread -> thread.typical().frames().stream());
  }

  RankSample report(
      String host, long socketBytes, Function<List<StackFrame>, List<Source>> sources) {
    RankThreads threads = threads();
    Optional<ThreadTrace> leading = threads.leading();
    Activity activity =
        stoppedRounds >= Math.max(2, rounds / 2)
            ? Activity.STOPPED
            : blockedRounds >= Math.max(2, NEARLY_ALL * rounds)
                ? Activity.BLOCKED
                : leading.map(ThreadTrace::activity).orElse(Activity.UNKNOWN);
    Set<Sign> signs = EnumSet.noneOf(Sign.class);
    signs.addAll(threads.signs());
    if (someBlocked && signs.remove(Sign.DEPENDS_ON_OTHERS)) {
      signs.add(Sign.OTHER_THREADS);
    }
    if (ended) {
      signs.add(Sign.ENDED);
    }
    Optional<ProgramPosition> typical = leading.map(ThreadTrace::typical);
    return new RankSample(
        new Rank(
            found.rank(),
            host,
            found.process().pid(),
            activity,
            leading.map(it -> it.positions().size()).orElse(0),
            leading.map(ThreadTrace::inMpi).orElse(0),
            usage(socketBytes)),
        activity == Activity.BLOCKED
            ? kernelFunction.replaceFirst("^0$", "")
            : typical.map(it -> it.call() == null ? it.pause() : it.call().name()).orElse(""),
        typical.map(it -> sources.apply(it.frames())).orElse(List.of()),
        signs,
        activity == Activity.UNKNOWN && !ended ? stacks.obstacle() : "");
  }

  private RankThreads threads() {
    List<ThreadTrace> traces = new ArrayList<>();
    positions.forEach(
        (id, seen) -> {
          long sleeps = used.getOrDefault(id, ThreadState.UNBORN).sleeps();
          traces.add(
              new ThreadTrace(
                  id == mainThread, seen, sleeps > (java ? 0 : SLEEPS_PER_SAMPLE * rounds)));
        });
    return new RankThreads(traces);
  }

  private Usage usage(long socketBytes) {
    List<String> status = KernelFiles.lines(folder.resolve("status"));
    double nanos = Math.max(1, lastSample - started);
    return new Usage(
        sum(ThreadState::ran) / nanos,
        sum(ThreadState::waited) / nanos,
        ProcessMeter.field(status, "Cpus_allowed_list:"),
        ProcessMeter.mebibytes(status, "VmRSS:"),
        ProcessMeter.mebibytes(status, "VmSwap:"),
        sum(ThreadState::majorFaults),
        socketBytes);
  }

  private long sum(ToLongFunction<ThreadState> count) {
    return used.values().stream().mapToLong(count).sum();
  }

  private static char stateOf(int thread, Map<Integer, ThreadState> states) {
    return states.getOrDefault(thread, ThreadState.UNBORN).state();
  }
}
