package dev.weft.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A launcher and its ranks: their start, the connections to them, and their end. */
final class Processes {
  private static final Duration START_LIMIT = Duration.ofMinutes(2);
  private static final Duration EXIT_LIMIT = Duration.ofSeconds(5);
  private static final Duration TICK = Duration.ofMillis(10);

  /** A socket's path may have 107 bytes, and the temporary folder of a build can be deep. */
  private static final int LONGEST_PARENT = 60;

  private final Process launcher;
  private final int size;
  private final List<Connection> connections = new CopyOnWriteArrayList<>();
  private final Map<Integer, Connection> ranks = new ConcurrentHashMap<>();
  private final List<Thread> readers = new CopyOnWriteArrayList<>();
  private final Thread launcherReader;

  /** Bounded, so that a rank which prints without end cannot fill the test JVM's memory. */
  private final BlockingQueue<JobEvent> events = new LinkedBlockingQueue<>(1024);

  private Processes(List<String> command, int size) throws IOException {
    this.size = size;
    launcher =
        new ProcessBuilder(command)
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true)
            .start();
    launcherReader = startReader(this::readLauncher);
  }

  /** The folder, of mode 0700, is gone once the ranks have connected: a crash leaves nothing. */
  static Processes start(JobSpec spec) throws IOException, InterruptedException {
    String parent = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().toString();
    Path folder =
        Files.createTempDirectory(
            Path.of(parent.getBytes(UTF_8).length > LONGEST_PARENT ? "/tmp" : parent),
            "weft-junit");
    Path socket = folder.resolve("socket");
    try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      server.bind(UnixDomainSocketAddress.of(socket), spec.ranks()).configureBlocking(false);
      Processes processes = new Processes(spec.command(folder, socket), spec.ranks());
      try {
        processes.awaitRanks(server);
      } catch (IOException | InterruptedException | RuntimeException e) {
        processes.kill();
        throw e;
      }
      return processes;
    } finally {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
  }

  private void awaitRanks(ServerSocketChannel server) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + START_LIMIT.toNanos();
    StringBuilder output = new StringBuilder();
    while (ranks.size() < size) {
      SocketChannel socket = server.accept();
      if (socket != null) {
        Connection connection = new Connection(socket);
        connections.add(connection);
        startReader(() -> readRank(connection));
      }
      JobEvent event = events.poll(TICK.toNanos(), TimeUnit.NANOSECONDS);
      if (event instanceof JobEvent.Line line) {
        output.append('\n').append(line.text());
        print(line);
      } else if (event instanceof JobEvent.Lost(String reason)) {
        throw new RankException("cannot start " + size + " ranks: " + reason + output);
      }
      if (System.nanoTime() - deadline > 0) {
        throw new RankException(
            "only %d of %d ranks started in %d s%s"
                .formatted(ranks.size(), size, START_LIMIT.toSeconds(), output));
      }
    }
  }

  private interface Reader {
    void read() throws InterruptedException;
  }

  private Thread startReader(Reader reader) {
    Runnable untilKilled =
        () -> {
          try {
            reader.read();
          } catch (InterruptedException _) {
            // Nobody wants the events of a job that has been killed.
          }
        };
    Thread thread = Thread.ofPlatform().name("weft-junit-reader").daemon().start(untilKilled);
    readers.add(thread);
    return thread;
  }

  private void readLauncher() throws InterruptedException {
    try (BufferedReader output = launcher.inputReader()) {
      for (String line; (line = output.readLine()) != null; ) {
        events.put(new JobEvent.Line(line, true));
      }
    } catch (IOException _) {
      // The exit status says more.
    }
    events.put(new JobEvent.Lost("the launcher exited with status " + launcher.waitFor()));
  }

  private void readRank(Connection connection) throws InterruptedException {
    int rank = -1;
    try {
      rank = connection.receive(JobEvent.Joined.class).rank();
      if (ranks.putIfAbsent(rank, connection) != null) {
        events.put(
            new JobEvent.Lost("two processes are rank " + rank + ", so they are not one job"));
      }
      while (true) {
        events.put(connection.receive(JobEvent.class));
      }
    } catch (IOException | ClassNotFoundException _) {
      // If MPI could not start, the launcher's output is still to come, and says why.
      if (rank >= 0) {
        events.put(
            new JobEvent.Lost("rank " + rank + " of " + size + " exited, aborted or was killed"));
      }
    }
  }

  boolean isAlive() {
    return launcher.isAlive();
  }

  void send(Set<Integer> receivers, RankCommand command) {
    byte[] message = Connection.encode(command);
    receivers.forEach(rank -> Objects.requireNonNull(ranks.get(rank)).send(message));
  }

  /** Prints output on the calling thread, by which JUnit tells whose test it belongs to. */
  Optional<JobEvent> next(Duration wait) throws InterruptedException {
    JobEvent event = events.poll(wait.toNanos(), TimeUnit.NANOSECONDS);
    if (event instanceof JobEvent.Line line) {
      print(line);
    }
    return Optional.ofNullable(event);
  }

  private static void print(JobEvent.Line line) {
    (line.isError() ? System.err : System.out).println(line.text());
  }

  /** Shows the last words of a job that ends by itself. */
  void awaitExit() {
    long deadline = System.nanoTime() + EXIT_LIMIT.toNanos();
    try {
      while ((launcherReader.isAlive() || !events.isEmpty()) && System.nanoTime() - deadline < 0) {
        next(TICK);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Ranks halt when their connection closes. The launcher gets time to remove its files. */
  void kill() {
    List<ProcessHandle> descendants = launcher.descendants().toList();
    connections.forEach(Connection::close);
    readers.forEach(Thread::interrupt);
    try {
      launcher.waitFor(EXIT_LIMIT);
      descendants.forEach(ProcessHandle::destroyForcibly);
      launcher.destroyForcibly().waitFor(EXIT_LIMIT);
    } catch (InterruptedException _) {
      descendants.forEach(ProcessHandle::destroyForcibly);
      launcher.destroyForcibly();
      Thread.currentThread().interrupt();
    }
  }
}
