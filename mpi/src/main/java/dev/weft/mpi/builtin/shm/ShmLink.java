package dev.weft.mpi.builtin.shm;

import static dev.weft.mpi.os.Libc.MEMORY;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.builtin.message.IntrusiveQueue;
import dev.weft.mpi.builtin.message.Link;
import dev.weft.mpi.builtin.message.Matcher;
import dev.weft.mpi.builtin.message.Receive;
import dev.weft.mpi.builtin.message.Rendezvous;
import dev.weft.mpi.builtin.message.Send;
import dev.weft.mpi.builtin.message.TypeTag;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.memory.Copy;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/**
 * The protocols between two ranks, over a ring in each direction.
 *
 * <pre>
 * eager          EAGER ─▶                              short, and the receiver is not swamped
 * single copy    READY ─▶  (◀─ SHARE)  ◀─ TAKEN        the data lies in the sender's shared heap
 * placed         READY ─▶  ◀─ CLEAR  PLACED ─▶         hot data, bound for the receiver's heap
 * stream         READY ─▶  ◀─ CLEAR  DATA ─▶ DATA ─▶   all else; the two copies overlap in time
 * </pre>
 *
 * A reader never leaves a frame in the ring for want of a receive, so a full ring always drains.
 */
final class ShmLink implements Link {
  private final int peer;
  private final Matcher matcher;
  private final RingWriter out;
  private final RingReader in;
  private final DirectCopy direct;
  private final SharedMemory.Limits limits;

  /** Sends whose envelope has found no room yet. None may overtake them. */
  private final IntrusiveQueue<Send> unsent = new IntrusiveQueue<>();

  private final Rendezvous announced = new Rendezvous();
  private final IntrusiveQueue<Send> streaming = new IntrusiveQueue<>();

  /** Receives whose CLEAR or TAKEN has found no room yet. */
  private final IntrusiveQueue<Receive> unanswered = new IntrusiveQueue<>();

  private final IntrusiveQueue<Receive> filling = new IntrusiveQueue<>();

  ShmLink(
      int peer,
      Matcher matcher,
      RingWriter out,
      RingReader in,
      DirectCopy direct,
      SharedMemory.Limits limits) {
    this.peer = peer;
    this.matcher = matcher;
    this.out = out;
    this.in = in;
    this.direct = direct;
    this.limits = limits;
  }

  @Override
  public void send(Send send) {
    if (!unsent.isEmpty() || !tryStart(send)) {
      unsent.add(send);
    }
  }

  @Override
  public boolean trySend(int context, int tag, int signature, MemorySegment data, long bytes) {
    return unsent.isEmpty()
        && isEager(bytes)
        && out.tryPayload(
            RingFrame.label(RingFrame.EAGER, signature), context, tag, data, 0, bytes);
  }

  @Override
  public boolean tryReceive(
      int context,
      int tag,
      int signature,
      MemorySegment into,
      long bytes,
      Envelope result,
      int turns) {
    if (isBlocked() || !awaitFrame(turns)) {
      return false;
    }
    long length = in.length();
    int found = in.tag();
    if (in.kind() != RingFrame.EAGER
        || in.context() != context
        || (found != tag && tag != Mpi.ANY_TAG)
        || length > bytes
        || !TypeTag.matches(in.signature(), signature, length)) {
      return false;
    }
    Copy.bytes(MEMORY, in.payloadAddress(), into, 0, length);
    in.consume();
    result.set(peer, found, length, false);
    return true;
  }

  private boolean awaitFrame(int turns) {
    if (in.hasFrame()) {
      return true;
    }
    out.idle();
    // Without onSpinWait, which would delay the message by a tenth; the loop is short.
    for (int turn = 0; turn < turns; turn++) {
      if (in.hasFrame()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void fetch(Receive receive, int id, long location) {
    receive.id = id;
    if (direct.pull(receive, location)) {
      receive.streamed = receive.wanted();
    }
    unanswered.add(receive);
    answer();
  }

  @Override
  public boolean poll() {
    // One frame at a time: the caller may be about to post the receive for the next.
    boolean received = in.hasFrame();
    if (received) {
      handleFrame();
      in.consume();
    }
    if (isBlocked()) {
      return flush() || received;
    }
    if (!received) {
      out.idle();
    }
    return received;
  }

  @Override
  public boolean isBlocked() {
    return !(unsent.isEmpty() && unanswered.isEmpty() && streaming.isEmpty());
  }

  @Override
  public void reportBacklog(long bytes) {
    in.reportBacklog(bytes);
  }

  private void handleFrame() {
    if (in.kind() == RingFrame.EAGER) {
      matcher.deliver(
          peer, in.context(), in.tag(), in.signature(), in.length(), MEMORY, in.payloadAddress());
    } else {
      handleRendezvousFrame();
    }
  }

  private void handleRendezvousFrame() {
    switch (in.kind()) {
      case RingFrame.READY ->
          matcher.announce(
              peer, in.context(), in.tag(), in.signature(), in.length(), in.id(), in.location());
      case RingFrame.SHARE ->
          direct.push(announced.get(in.id()), in.tag(), in.length(), in.location());
      case RingFrame.TAKEN -> announced.remove(in.id()).done = true;
      case RingFrame.CLEAR -> {
        Send send = announced.remove(in.id());
        send.bytes = in.length();
        send.target = in.location();
        streaming.add(send);
      }
      case RingFrame.DATA, RingFrame.PLACED -> {
        Receive receive = Objects.requireNonNull(filling.first());
        if (in.kind() == RingFrame.DATA) {
          receive.accept(MEMORY, in.payloadAddress(), receive.streamed, in.length());
        }
        receive.streamed += in.length();
        if (receive.streamed == receive.wanted()) {
          filling.remove(receive);
          receive.done = true;
        }
      }
      default -> throw new IllegalStateException("a frame of no known kind: kind=" + in.kind());
    }
  }

  private boolean tryStart(Send send) {
    if (!send.synchronous && isEager(send.bytes)) {
      int label = RingFrame.label(RingFrame.EAGER, send.signature);
      send.done =
          out.tryPayload(label, send.context, send.tag, send.memory, send.offset, send.bytes);
      return send.done;
    }
    return tryAnnounce(send);
  }

  private boolean isEager(long bytes) {
    return bytes <= limits.eager() && !out.backlogExceeds(limits.backlog());
  }

  private boolean tryAnnounce(Send send) {
    if (!out.hasRoom()) {
      return false;
    }
    long location =
        limits.singleCopy() && !send.hot
            ? PeerHeap.locate(send.memory, send.offset)
            : PeerHeap.NOWHERE;
    int id = announced.add(send);
    int label = RingFrame.label(RingFrame.READY, send.signature);
    return out.tryControl(label, send.context, send.tag, send.bytes, id, location);
  }

  private boolean flush() {
    boolean progressed = answer();
    for (Send send = unsent.first(); send != null; send = unsent.first()) {
      unsent.remove(send); // first, because announcing puts it in another chain
      if (!tryStart(send)) {
        unsent.putBack(send);
        break;
      }
      progressed = true;
    }
    return stream() || progressed;
  }

  /** A receive is not done before its answer is out, or its sender could wait for long. */
  private boolean answer() {
    boolean progressed = false;
    for (Receive receive = unanswered.first(); receive != null; receive = unanswered.first()) {
      long missing = receive.wanted() - receive.streamed;
      int kind = missing == 0 ? RingFrame.TAKEN : RingFrame.CLEAR;
      if (!out.tryControl(kind, 0, 0, missing, receive.id, DirectCopy.locate(receive))) {
        break;
      }
      unanswered.remove(receive);
      if (missing == 0) {
        receive.done = true;
      } else {
        filling.add(receive);
      }
      progressed = true;
    }
    return progressed;
  }

  /** One piece at a time, so that two ranks that stream to each other both keep reading. */
  private boolean stream() {
    Send send = streaming.first();
    if (send == null) {
      return false;
    }
    long length = Math.min(ChunkPool.CHUNK_BYTES, send.bytes - send.streamed);
    if (send.hot && limits.singleCopy() && send.streamed == 0 && direct.place(send)) {
      send.streamed = send.bytes;
    } else if (out.tryPayload(
        RingFrame.DATA, 0, 0, send.memory, send.offset + send.streamed, length)) {
      send.streamed += length;
    } else {
      return false;
    }
    if (send.streamed == send.bytes) {
      streaming.remove(send);
      send.done = true;
    }
    return true;
  }
}
