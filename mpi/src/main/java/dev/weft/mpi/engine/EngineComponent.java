package dev.weft.mpi.engine;

/** An engine that has not been started. It bids for the job, and the highest bid wins. */
public interface EngineComponent {
  /** A priority and the reason for it. */
  record Bid(int priority, String reason) {
    public static Bid decline(String reason) {
      return new Bid(-1, reason);
    }

    boolean declined() {
      return priority < 0;
    }
  }

  String name();

  Bid bid(LaunchOrigin origin);

  Engine start(LaunchOrigin origin);
}
