package dev.weft.mpi.builtin.shm;

/**
 * A word through which a receiver offers the sender half of a copy. One core alone cannot fill the
 * way between two caches, but the sender may be busy elsewhere, so the half goes to whoever claims
 * it first. It holds the offer's ticket while open, its negative while the sender copies, else 0.
 */
final class Offer {
  private final SharedWords word;
  private int ticket;

  Offer(long address) {
    word = new SharedWords(address, Long.BYTES);
  }

  /** By the receiver, before it publishes the frame that carries the ticket. */
  int open() {
    ticket = ticket == Integer.MAX_VALUE ? 1 : ticket + 1;
    word.set(0, ticket);
    return ticket;
  }

  /** By the receiver. If false, the sender has copied its half, and this has waited for that. */
  boolean takeBack() {
    if (word.compareAndSet(0, ticket, 0)) {
      return true;
    }
    while (word.getAcquire(0) != 0) {
      Thread.onSpinWait();
    }
    return false;
  }

  /** By the sender, who must {@link #finish} if it wins. */
  boolean claim(int ticket) {
    return word.compareAndSet(0, ticket, -ticket);
  }

  void finish() {
    word.setRelease(0, 0);
  }
}
