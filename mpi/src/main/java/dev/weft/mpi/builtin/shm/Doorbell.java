package dev.weft.mpi.builtin.shm;

import dev.weft.mpi.builtin.message.Sleeper;
import dev.weft.mpi.os.Futex;
import java.time.Duration;

/**
 * The word on which a rank sleeps. The sleeper writes it and then reads the rings; a sender writes
 * a ring and then reads it; each has a fence in between, so at least one of the two sees the other.
 */
final class Doorbell implements Sleeper {
  private static final int AWAKE = 0;
  private static final int WANTS_MESSAGE = 1;
  private static final int WANTS_MESSAGE_OR_ROOM = 2;

  /** A reader frees room without a fence, which every receive would pay for, so it can miss one. */
  private static final long ROOM_LIMIT = Futex.limit(Duration.ofMillis(10));

  private final SharedWords word;
  private int armed;

  /** The kernel looks at the word's first four bytes, which are its low half. */
  Doorbell(long address) {
    word = new SharedWords(address, Long.BYTES);
  }

  void ringForMessage() {
    if (word.getAcquire(0) != AWAKE) {
      ring();
    }
  }

  void ringForRoom() {
    if (word.getAcquire(0) == WANTS_MESSAGE_OR_ROOM) {
      ring();
    }
  }

  private void ring() {
    word.setVolatile(0, AWAKE);
    Futex.wake(word.address(0));
  }

  @Override
  public void arm(boolean blocked) {
    armed = blocked ? WANTS_MESSAGE_OR_ROOM : WANTS_MESSAGE;
    word.setVolatile(0, armed);
  }

  @Override
  public void sleep() {
    Futex.sleep(word.address(0), armed, armed == WANTS_MESSAGE ? Futex.FOREVER : ROOM_LIMIT);
  }

  @Override
  public void disarm() {
    word.setVolatile(0, AWAKE);
  }
}
