package dev.weft.cluster.process;

import java.time.Duration;

/** How a child ended. */
public sealed interface ChildExit {
  /** What to say after the program's name: "exited with status 1". */
  String describe();

  default boolean succeeded() {
    return this instanceof Exited(int status) && status == 0;
  }

  /** It ended by itself. Death by signal N is status 128 + N, as in a shell. */
  record Exited(int status) implements ChildExit {
    @Override
    public String describe() {
      return "exited with status " + status;
    }
  }

  /** It was stopped at its time limit. */
  record TimedOut(Duration limit) implements ChildExit {
    @Override
    public String describe() {
      return "was stopped after " + limit.toSeconds() + " s";
    }
  }

  /** It was stopped at its limit on output. */
  record Flooded(long limitBytes) implements ChildExit {
    @Override
    public String describe() {
      return "was stopped after printing " + limitBytes / 1024 + " KiB";
    }
  }

  /** It was stopped because its caller had seen enough. */
  record Dismissed() implements ChildExit {
    @Override
    public String describe() {
      return "was stopped";
    }
  }

  /** There is no such program, or the system refused to start it. */
  record NotStarted(String reason) implements ChildExit {
    @Override
    public String describe() {
      return "could not be started: " + reason;
    }
  }
}
