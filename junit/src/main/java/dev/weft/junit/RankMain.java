package dev.weft.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.junit.agent.Unwinding;
import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.ThreadLevel;
import dev.weft.mpi.output.LineBuffer;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A rank: it carries out commands until the test JVM ends it, or is gone. */
final class RankMain {
  private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(10);

  private final Connection connection;
  private final Thread main = Thread.currentThread();
  private final BlockingQueue<RankCommand> commands = new LinkedBlockingQueue<>();
  private volatile int rank;
  private @Nullable LocalTest test;

  private RankMain(Connection connection) {
    this.connection = connection;
  }

  public static void main(String[] arguments) {
    SocketChannel socket;
    try {
      socket = SocketChannel.open(UnixDomainSocketAddress.of(arguments[0]));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot reach the test JVM; ranks must run on its host", e);
    }
    new RankMain(new Connection(socket)).run(ThreadLevel.valueOf(arguments[1]));
  }

  private void run(ThreadLevel level) {
    // Before MPI starts, which can hang.
    Thread.ofPlatform().name("weft-junit-commands").daemon().start(this::listen);
    Communicator world = Mpi.init(level);
    rank = world.rank();
    Isolation isolation = new Isolation(world);
    send(new JobEvent.Joined(rank));
    LineBuffer out = LineBuffer.lineByLine(line -> sendLine(line, false));
    LineBuffer err = LineBuffer.lineByLine(line -> sendLine(line, true));
    System.setOut(new PrintStream(out, false, UTF_8));
    System.setErr(new PrintStream(err, false, UTF_8));
    for (RankCommand command = next(isolation);
        !(command instanceof RankCommand.Finish);
        command = next(isolation)) {
      ThrownException thrown = carryOut(command, isolation);
      out.release();
      err.release();
      send(new JobEvent.Returned(rank, thrown));
    }
    Mpi.finish();
    // A thread that a test has left must not keep the rank alive.
    System.exit(0);
  }

  /** Another rank may still wait for data that this one has sent and MPI has only queued. */
  private RankCommand next(Isolation isolation) {
    while (true) {
      try {
        RankCommand command = commands.poll(PROGRESS_INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
        if (command != null) {
          return command;
        }
        isolation.makeProgress();
      } catch (InterruptedException _) {
        // As in JUnit, an interrupt that one test leaves does not reach the next.
      }
    }
  }

  private @Nullable ThrownException carryOut(RankCommand command, Isolation isolation) {
    try {
      switch (command) {
        case RankCommand.Begin begin -> test = new LocalTest(begin, isolation.communicator());
        case RankCommand.Call call -> Objects.requireNonNull(test).call(call);
        case RankCommand.Reset _ -> isolation.renew();
        default -> throw new IllegalArgumentException(command.toString());
      }
      return null;
    } catch (InvocationTargetException e) {
      return ThrownException.of(Objects.requireNonNullElse(e.getCause(), e));
    } catch (Throwable e) {
      return ThrownException.of(e);
    } finally {
      Unwinding.end();
    }
  }

  private void listen() {
    try {
      while (true) {
        RankCommand command = connection.receive(RankCommand.class);
        if (command instanceof RankCommand.Locate) {
          send(position());
        } else {
          commands.add(command);
        }
      }
    } catch (EOFException _) {
      // The test JVM has ended the job, or has died.
    } catch (Throwable e) {
      System.err.println("weft: cannot read a command of the test JVM: " + e);
    } finally {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      Runtime.getRuntime().halt(1);
    }
  }

  private JobEvent position() {
    List<StackTraceElement> stack = Stacks.withoutCaller(main.getStackTrace());
    int call = Stacks.mpiCall(stack);
    return new JobEvent.Position(
        rank,
        List.copyOf(stack.subList(Math.max(call, 0), stack.size())),
        call >= 0,
        Unwinding.current().map(ThrownException::of).orElse(null));
  }

  private void sendLine(byte[] line, boolean error) {
    int length = line.length - (line[line.length - 1] == '\n' ? 1 : 0);
    send(new JobEvent.Line("[rank " + rank + "] " + new String(line, 0, length, UTF_8), error));
  }

  private void send(JobEvent event) {
    connection.send(Connection.encode(event));
  }
}
