package dev.weft.mpi.builtin.shm;

/**
 * The layout of a ring: one writer, one reader, 63 frames of two cache lines.
 *
 * <pre>
 * ring    0  consumed   frames that the reader is done with     } written by the reader, and read
 *         8  backlog    bytes of unmatched messages it holds    } only when the ring looks full
 *        64  offer      the writer's {@link Offer} to the reader
 *       128  63 frames
 *
 * frame   0  head       written last. From the lowest bit: the frame's number from 1 (32 bits),
 *                       kind (4), signature (4), the payload's offset in the writer's pool or -1
 *         8  match      context (the low half) and tag
 *        16  length
 *        24  104 bytes of payload, or the id and the location of a rendezvous
 * </pre>
 *
 * The reader polls the head, so a message of up to 40 bytes costs it one cache miss.
 */
final class RingFrame {
  static final int RING_BYTES = 8192;
  static final int CONSUMED = 0;
  static final int BACKLOG = 8;
  static final int OFFER = 64;

  static final int BYTES = 128;
  static final int PER_RING = RING_BYTES / BYTES - 1;

  static final int HEAD = 0;
  static final int MATCH = 8;
  static final int LENGTH = 16;
  static final int PAYLOAD = 24;
  static final int ID = 24;
  static final int LOCATION = 32;
  static final int INLINE_BYTES = BYTES - PAYLOAD;

  static final int KIND_BITS = 4;

  /** Of the kind and the signature together. */
  static final int LABEL_BITS = 8;

  /** A whole message. */
  static final int EAGER = 1;

  /** An envelope, whose data waits at the sender. */
  static final int READY = 2;

  /** Answers READY: send this many bytes, which are to end up at this location. */
  static final int CLEAR = 3;

  /** The next piece of the oldest message that was cleared. */
  static final int DATA = 4;

  /** Answers READY: the receiver needs the data no more. */
  static final int TAKEN = 5;

  /** Comes before TAKEN: help to copy to this location. The tag is the ticket of the offer. */
  static final int SHARE = 6;

  /** Stands for all DATA: the sender has copied the message to the location in CLEAR. */
  static final int PLACED = 7;

  private RingFrame() {}

  /** Only EAGER and READY have a signature. The label of any other frame is its kind. */
  static int label(int kind, int signature) {
    return signature << KIND_BITS | kind;
  }

  static long pair(int low, int high) {
    return (long) high << Integer.SIZE | (low & 0xffffffffL);
  }

  /** Where a frame lies in its ring. */
  static int offset(int index) {
    return (1 + index) * BYTES;
  }

  static int next(int index) {
    return index + 1 == PER_RING ? 0 : index + 1;
  }
}
