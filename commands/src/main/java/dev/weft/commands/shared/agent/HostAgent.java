package dev.weft.commands.shared.agent;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.weft.cluster.process.Chunks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/**
 * Runs one {@link HostTask} on this host, and prints its reports for as long as anybody listens.
 */
public final class HostAgent {
  static final ObjectMapper JSON = new ObjectMapper();

  private final HostTask<?> task;
  private final Chunks.Sender sender = new Chunks.Sender();

  private HostAgent(HostTask<?> task) {
    this.task = task;
  }

  /** The arguments are the task's class and the name of the job. */
  public static void main(String[] arguments)
      throws ReflectiveOperationException, InterruptedException {
    Object task =
        Class.forName(arguments[0]).getConstructor(String.class).newInstance(arguments[1]);
    HostAgent agent = new HostAgent((HostTask<?>) task);
    if (agent.task.looksOnce()) {
      agent.report(false);
      return;
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> agent.report(true)));
    while (!System.err.checkError()) {
      agent.report(false);

      Thread.sleep(agent.task.pause());
    }
  }

  private synchronized void report(boolean last) {
    try {
      Optional<? extends Record> report = last ? task.last() : task.look();
      if (report.isPresent()) {
        // On stderr, which every launcher makes a pipe. A terminal would cut lines anywhere.
        Chunks.print(sender.lines(out -> JSON.writeValue(out, report.get())), System.err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
