package dev.weft.cluster.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.weft.diagnose.launch.Command;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a command. When {@link #run} returns, the child and all that it started are gone. */
public final class Child {
  /** How long a launcher gets to end its ranks on other hosts. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  /** How long a child in overtime may go without computing. */
  private static final Duration SIGN_OF_LIFE = Duration.ofSeconds(3);

  private final Command command;
  private final ChildLimits limits;
  private final CompletableFuture<ChildExit> ending = new CompletableFuture<>();
  private final AtomicLong printed = new AtomicLong();
  private Redirect input = Redirect.from(new File("/dev/null"));
  private volatile @Nullable Consumer<String> signals;
  private volatile long pid;

  public Child(Command command, ChildLimits limits) {
    this.command = command;
    this.limits = limits;
  }

  /** Runs a command that has no input, and keeps what it prints. */
  public static ChildOutput capture(Command command, ChildLimits limits) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    ChildExit ending = new Child(command, limits).run(out, err);
    return new ChildOutput(ending, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Lets the child read weft's own standard input. */
  public Child inheritInput() {
    input = Terminal.isAt(0) ? Redirect.PIPE : Redirect.INHERIT;
    return this;
  }

  /**
   * For one of many launches, each of which needs the whole input: where weft's standard input is a
   * file, lets the child read that from its start.
   *
   * @throws IllegalArgumentException where data waits in a pipe, which only one child could read
   */
  public Child repeatInput() {
    // Opened anew, the file has a position of its own.
    File own = new File("/proc/self/fd/0");
    input = Redirect.from(own.isFile() ? own : new File("/dev/null"));
    if (!own.isFile() && !Terminal.isAt(0) && hasWaitingInput()) {
      throw new IllegalArgumentException(
          "every launch needs its input anew, which a pipe cannot give; use < FILE, or < /dev/null for none");
    }
    return this;
  }

  private static boolean hasWaitingInput() {
    try {
      return System.in.available() > 0;
    } catch (IOException _) {
      return false;
    }
  }

  /**
   * Sends a signal, such as {@code USR1}, to the child; one that has yet to start is stopped. Any
   * thread may call this.
   */
  public void signal(String name) {
    Consumer<String> running = signals;
    if (running == null) {
      dismiss();
    } else {
      running.accept(name);
    }
  }

  /** Whether weft is ending the child, so that what it prints now is only about that. */
  public boolean isBeingStopped() {
    return ending.isDone() && !(ending.join() instanceof ChildExit.Exited);
  }

  /** Zero until it has started. */
  public long pid() {
    return pid;
  }

  /** Stops the child early. Any thread may call this. */
  public void dismiss() {
    ending.complete(new ChildExit.Dismissed());
  }

  /** Runs the child to its end. Each stream is written by a thread of its own. */
  public ChildExit run(OutputStream out, OutputStream err) {
    Process process;
    ChildGuard started;
    try {
      started = new ChildGuard();
      process = start(started);
    } catch (IOException e) {
      return new ChildExit.NotStarted(String.valueOf(e.getMessage()));
    }
    pid = process.pid();
    started.watch(process);
    signals = name -> started.signal(name, behindWrappers(process.toHandle()));
    if (input.equals(Redirect.PIPE)) {
      Terminal.feed(process.getOutputStream());
    }
    List<Pump> pumps =
        List.of(new Pump(process.getInputStream(), out), new Pump(process.getErrorStream(), err));
    var _ =
        process.onExit().thenRun(() -> ending.complete(new ChildExit.Exited(process.exitValue())));
    ChildExit how = await(process.toHandle());
    if (process.isAlive()) {
      stop(process.toHandle());
    }
    started.sweep();
    if (!how.succeeded()) {
      ChildGuard.endSession(process.pid());
    }
    pumps.forEach(Pump::drain);
    return printed.get() > limits.outputBytes() ? new ChildExit.Flooded(limits.outputBytes()) : how;
  }

  private ChildExit await(ProcessHandle process) {
    Duration waited = limits.time();
    Duration computed = Duration.ZERO;
    for (Duration step = waited; !endsWithin(step); waited = waited.plus(step)) {
      Duration before = computed;
      computed = cpuTime(process);
      if (computed.equals(before)
          || waited.minus(limits.time()).compareTo(limits.overtime()) >= 0) {
        ending.complete(new ChildExit.TimedOut(waited));
      }
      step = SIGN_OF_LIFE;
    }
    return ending.join();
  }

  private boolean endsWithin(Duration time) {
    return ending
        .thenApply(_ -> true)
        .completeOnTimeout(false, NANOSECONDS.convert(time), NANOSECONDS)
        .join();
  }

  private static Duration cpuTime(ProcessHandle process) {
    return Stream.concat(Stream.of(process), process.descendants())
        .flatMap(one -> one.info().totalCpuDuration().stream())
        .reduce(Duration.ZERO, Duration::plus);
  }

  private Process start(ChildGuard waiting) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(ChildGuard.inOwnSession(command.words()));
    builder.redirectInput(input).environment().putAll(command.environment());
    String program = command.words().getFirst();
    try {
      if (SearchPath.of(builder.environment()).find(program).isEmpty()) {
        throw new IOException("found no executable file " + program);
      }
      return builder.start();
    } catch (IOException e) {
      waiting.dismiss();
      throw e;
    }
  }

  /** Asks first, because only a launcher can end the ranks that it started on other hosts. */
  private static void stop(ProcessHandle process) {
    List<ProcessHandle> family = process.descendants().toList();
    ProcessHandle launcher = behindWrappers(process);
    launcher.destroy();
    process.onExit().completeOnTimeout(process, GRACE.toMillis(), MILLISECONDS).join();
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    family.forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }

  /** Intel's mpirun, like many a site's, is a shell script that passes no signal on. */
  private static ProcessHandle behindWrappers(ProcessHandle process) {
    boolean shell = process.info().command().orElse("").matches(".*/(ba|da|k|z|t?c)?sh");
    List<ProcessHandle> children = shell ? process.children().toList() : List.of();
    return children.size() == 1 ? behindWrappers(children.getFirst()) : process;
  }

  /** Copies one of the child's streams, up to the limit. */
  private final class Pump {
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    private volatile boolean writing;
    private volatile long chunks;

    Pump(InputStream from, OutputStream to) {
      Thread.ofPlatform().daemon().name("child output").start(() -> copy(from, to));
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // one writer
    private void copy(InputStream from, OutputStream to) {
      byte[] buffer = new byte[1 << 16];
      try (from) {
        for (int count; (count = from.read(buffer)) > 0; chunks++) {
          long room = limits.outputBytes() - printed.getAndAdd(count);
          writing = true;
          to.write(buffer, 0, Math.clamp(room, 0, count));
          to.flush();
          writing = false;
          if (room < count) {
            dismiss();
          }
        }
      } catch (IOException _) {
        // Nobody reads any more. The closed pipe tells the child, as it would without weft.
      } finally {
        finished.complete(true);
      }
    }

    /** Waits for a slow reader, but not for a daemon that inherited the pipe and keeps it open. */
    void drain() {
      long seen;
      do {
        seen = chunks;
      } while (!finished.copy().completeOnTimeout(false, 1000, MILLISECONDS).join()
          && (writing || chunks != seen));
    }
  }
}
