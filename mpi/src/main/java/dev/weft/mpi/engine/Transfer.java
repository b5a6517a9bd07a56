package dev.weft.mpi.engine;

/** A non-blocking operation, as an engine sees it. */
public interface Transfer {
  /** An operation that had nothing to do. */
  Transfer NOTHING =
      new Transfer() {
        private final Envelope empty = new Envelope();

        @Override
        public boolean test() {
          return true;
        }

        @Override
        public void await() {}

        @Override
        public Envelope outcome() {
          return empty;
        }
      };

  /** From {@link #outcome}: the operation has failed, but the MPI may go on using its memory. */
  final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Abandoned(String message) {
      super(message);
    }
  }

  /** Makes progress, and says whether the engine is done with the operation and its memory. */
  boolean test();

  void await();

  /** Withdraws a receive that nothing has matched. */
  default void cancel() {}

  /**
   * Ends a transfer that is done, after which the engine may use the object for another. Gives what
   * a receive received, valid until the next call of the engine, and throws if the operation
   * failed.
   */
  Envelope outcome();

  /** Waits, and then ends it. */
  default Envelope finish() {
    await();
    return outcome();
  }
}
