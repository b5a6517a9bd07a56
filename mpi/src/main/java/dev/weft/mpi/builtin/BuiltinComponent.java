package dev.weft.mpi.builtin;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.builtin.collective.Algorithms;
import dev.weft.mpi.builtin.collective.Schedule;
import dev.weft.mpi.builtin.message.Link;
import dev.weft.mpi.builtin.message.Matcher;
import dev.weft.mpi.builtin.message.ProgressEngine;
import dev.weft.mpi.builtin.message.ProgressEngine.Patience;
import dev.weft.mpi.builtin.message.SelfLink;
import dev.weft.mpi.builtin.message.Sleeper;
import dev.weft.mpi.builtin.shm.JobMemory;
import dev.weft.mpi.builtin.shm.SharedMemory;
import dev.weft.mpi.engine.Combiner;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.EngineComponent;
import dev.weft.mpi.engine.LaunchOrigin;
import dev.weft.mpi.engine.LibraryVariable;
import dev.weft.mpi.memory.BlockPool;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the built-in engine together: as a rank of its launcher's job, or as a job of one. */
public final class BuiltinComponent implements EngineComponent {
  private static final LibraryVariable SPIN =
      new LibraryVariable(
          "WEFT_SPIN",
          "auto",
          "Microseconds that a waiting rank polls before it sleeps; auto is 1000, or 0 where ranks"
              + " share cores");

  public static final List<LibraryVariable> SETTINGS =
      Stream.of(List.of(SPIN), SharedMemory.SETTINGS, Algorithms.SETTINGS)
          .flatMap(List::stream)
          .toList();

  private static final long OWN_CORE_SPIN_MICROS = 1000;
  private static final Duration LAUNCHER_CHECK = Duration.ofMillis(500);

  private final Consumer<Throwable> fatal;

  /** {@code fatal} ends the job, after a failure that the engine cannot recover from. */
  public BuiltinComponent(Consumer<Throwable> fatal) {
    this.fatal = fatal;
  }

  public static String version() {
    Module module = BuiltinComponent.class.getModule();
    String number =
        module.isNamed()
            ? module.getDescriptor().rawVersion().orElse(null)
            : BuiltinComponent.class.getPackage().getImplementationVersion();
    return "weft built-in MPI " + Objects.requireNonNullElse(number, "(unpackaged)");
  }

  @Override
  public String name() {
    return "builtin";
  }

  @Override
  public Bid bid(LaunchOrigin origin) {
    if (origin.isBuiltinLauncher()) {
      return new Bid(100, "weft's built-in launcher started this rank");
    }
    return origin
        .siteMark()
        .map(mark -> Bid.decline("a site's launcher started this rank and set " + mark))
        .orElse(new Bid(50, "no launcher started this process, so it is a job of one rank"));
  }

  @Override
  public Engine start(LaunchOrigin origin) {
    return origin.isBuiltinLauncher() ? join(origin) : alone(origin.environment());
  }

  private Engine alone(Map<String, String> environment) {
    BlockPool blocks = new BlockPool();
    Matcher matcher = new Matcher(1, blocks);
    List<Link> links = List.of(new SelfLink(0, matcher));
    ProgressEngine progress =
        new ProgressEngine(matcher, links, new Deadlock(), new Patience(0, false), fatal);
    Schedule.Tools tools = new Schedule.Tools(progress, blocks, new Combiner());
    return new BuiltinEngine(0, 1, tools, Algorithms.of(environment), _ -> {});
  }

  private Engine join(LaunchOrigin origin) {
    Map<String, String> environment = origin.environment();
    JobMemory job = JobMemory.open(environment.getOrDefault(LaunchOrigin.JOB, ""));
    int size = job.ranks();
    int rank =
        (int) new LibraryVariable(LaunchOrigin.RANK, "", "").number(environment, 0, size - 1);
    job.join(rank);
    watchLauncher(job, rank);
    Engine engine = connect(job, rank, environment);
    origin.trace("rank " + rank + " of " + size + " uses the components self and shm");
    return engine;
  }

  /** Touches nothing that belongs to the process, so a test can make several ranks in one. */
  Engine connect(JobMemory job, int rank, Map<String, String> environment) {
    BlockPool blocks = new BlockPool();
    Matcher matcher = new Matcher(job.ranks(), blocks);
    SharedMemory shm = new SharedMemory(job, rank, environment);
    List<Link> links =
        IntStream.range(0, job.ranks())
            .mapToObj(peer -> peer == rank ? new SelfLink(rank, matcher) : shm.link(peer, matcher))
            .toList();
    Sleeper sleeper = job.ranks() == 1 ? new Deadlock() : shm.sleeper();
    Patience patience = patience(environment, job.isCrowded());
    ProgressEngine progress = new ProgressEngine(matcher, links, sleeper, patience, fatal);
    Schedule.Tools tools = new Schedule.Tools(progress, blocks, new Combiner());
    return new BuiltinEngine(
        rank, job.ranks(), tools, Algorithms.of(environment), state -> job.setState(rank, state));
  }

  private static Patience patience(Map<String, String> environment, boolean crowded) {
    long micros =
        SPIN.text(environment).equals(SPIN.defaultValue())
            ? (crowded ? 0 : OWN_CORE_SPIN_MICROS)
            : SPIN.number(environment, 0, Integer.MAX_VALUE);
    return new Patience(micros * 1000, crowded);
  }

  /** It polls, because a thread that is blocked in C delays the JVM's exit by 300 ms. */
  private static void watchLauncher(JobMemory job, int rank) {
    Runnable watch =
        () -> {
          while (job.isLauncherAlive()) {
            LockSupport.parkNanos(LAUNCHER_CHECK.toNanos());
          }
          System.err.println("weft: rank " + rank + " of " + job.ranks() + " lost its launcher");
          Runtime.getRuntime().halt(1);
        };
    Thread.ofPlatform().name("weft-launcher-watch").daemon().start(watch);
  }

  /** Nobody could wake the only rank of a job. */
  private static final class Deadlock implements Sleeper {
    @Override
    public void arm(boolean blocked) {}

    @Override
    public void sleep() {
      throw new MpiException("deadlock: the only rank of the job waits for itself");
    }

    @Override
    public void disarm() {}
  }
}
