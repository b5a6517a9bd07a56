package dev.weft.mpi.builtin.shm;

import static dev.weft.mpi.os.Libc.MEMORY;

import dev.weft.mpi.builtin.message.Receive;
import dev.weft.mpi.builtin.message.Send;
import dev.weft.mpi.memory.Copy;

/**
 * Copies a message once, between two ranks' own buffers. Where each can reach the other's, each
 * copies half. The lower rank takes the lower half whichever way the message goes, so data that
 * passes to and fro stays in the same cache.
 */
final class DirectCopy {
  /** Below this, the offer costs more than it saves. */
  private static final long LEAST_SHARED = 16 << 10;

  private static final int CACHE_LINE = 64;

  private final PeerHeap peerHeap;
  private final RingWriter out;
  private final Offer toPeer;
  private final Offer fromPeer;
  private final boolean isLowerRank;
  private final boolean crowded;

  DirectCopy(JobMemory job, int rank, int peer, RingWriter out) {
    this.out = out;
    peerHeap = new PeerHeap(job, peer);
    toPeer = new Offer(job.ring(rank, peer).address(RingFrame.OFFER));
    fromPeer = new Offer(job.ring(peer, rank).address(RingFrame.OFFER));
    isLowerRank = rank < peer;
    crowded = job.isCrowded();
  }

  /** Fills {@code receive} from the sender's memory, and says whether that could be reached. */
  boolean pull(Receive receive, long location) {
    long source = peerHeap.address(location);
    if (source == PeerHeap.NOWHERE) {
      return false;
    }
    long length = receive.wanted();
    if (offer(receive, length)) {
      pullHalf(receive, source, isLowerRank);
      if (toPeer.takeBack()) {
        pullHalf(receive, source, !isLowerRank);
      }
    } else {
      receive.accept(MEMORY, source, 0, length);
    }
    return true;
  }

  /** Answers a SHARE frame. */
  void push(Send send, int ticket, long length, long location) {
    long target = peerHeap.address(location);
    if (target != PeerHeap.NOWHERE && fromPeer.claim(ticket)) {
      long start = start(length, isLowerRank);
      long count = count(length, isLowerRank);
      Copy.bytes(send.memory, send.offset + start, MEMORY, target + start, count);
      fromPeer.finish();
    }
  }

  /** Copies all of a send that was cleared, and says whether it could. */
  boolean place(Send send) {
    long target = peerHeap.address(send.target);
    if (target == PeerHeap.NOWHERE || !out.hasRoom()) {
      return false;
    }
    Copy.bytes(send.memory, send.offset, MEMORY, target, send.bytes);
    return out.tryControl(RingFrame.PLACED, 0, 0, send.bytes, 0, 0);
  }

  /** Where the sender may write the data of {@code receive}. */
  static long locate(Receive receive) {
    return receive.sink == null
        ? PeerHeap.locate(receive.memory, receive.offset)
        : PeerHeap.NOWHERE;
  }

  private boolean offer(Receive receive, long length) {
    if (crowded || length < LEAST_SHARED || !out.hasRoom()) {
      return false;
    }
    long target = locate(receive);
    return target != PeerHeap.NOWHERE
        && out.tryControl(RingFrame.SHARE, 0, toPeer.open(), length, receive.id, target);
  }

  private static void pullHalf(Receive receive, long source, boolean lower) {
    long start = start(receive.wanted(), lower);
    receive.accept(MEMORY, source + start, start, count(receive.wanted(), lower));
  }

  private static long start(long length, boolean lower) {
    return lower ? 0 : (length / 2) & -CACHE_LINE;
  }

  private static long count(long length, boolean lower) {
    return lower ? start(length, false) : length - start(length, false);
  }
}
