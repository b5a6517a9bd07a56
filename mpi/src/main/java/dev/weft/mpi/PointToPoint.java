package dev.weft.mpi;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.Recording;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks and stages the operations between two ranks. Engines never see {@code PROC_NULL}. */
final class PointToPoint {
  private final Member member;
  private final Job job;
  private final Context context;
  private final int tagLimit;

  /** How many ranks the short way reaches. */
  private final int plainPeers;

  private final Envelope envelope = new Envelope();

  PointToPoint(Member member) {
    this.member = member;
    job = member.job;
    context = member.context;
    tagLimit = job.engine().tagLimit();
    plainPeers = member.isInter ? 0 : member.peers;
  }

  /**
   * Whether a blocking call is right, needs no lock, and can give the engine the buffer as it is.
   */
  private boolean isPlain(@Nullable MpiBuffer buffer, int peer, int tag) {
    return job.admitsWithoutLock()
        && member.isOpen()
        && peer >= 0
        && peer < plainPeers
        && tag >= 0
        && tag <= tagLimit
        && buffer != null
        && (job.canUse(buffer)
            || (buffer.array != null && buffer.memory.byteSize() < Context.SHORT_ARRAY_BYTES))
        && buffer.isOpen();
  }

  void send(String call, MpiBuffer data, int destination, int tag, boolean synchronous) {
    if (!isPlain(data, destination, tag)) {
      sendStaged(call, data, destination, tag, synchronous);
      return;
    }
    try {
      context.send(
          data.memory, data.elements, data.datatype().element, destination, tag, synchronous);
    } finally {
      Reference.reachabilityFence(data);
    }
  }

  private void sendStaged(
      String call, MpiBuffer data, int destination, int tag, boolean synchronous) {
    try (Operation op = member.begin(call, true)) {
      if (checkSend(call, data, destination, "tag", tag)) {
        context.send(
            op.input.read(data, false),
            data.elements,
            data.datatype().element,
            inContext(destination),
            tag,
            synchronous);
      }
    }
  }

  /** The answer is valid until this thread's next call, as with all that give an envelope. */
  Envelope recv(MpiBuffer into, int source, int tag) {
    if (!isPlain(into, source, tag) || into.isReadOnly()) {
      return recvStaged(into, source, tag);
    }
    try {
      Recording.receivesInto(into.memory);
      context.recv(into.memory, into.elements, into.datatype().element, source, tag, envelope);
      Arguments.received("recv", into, envelope);
      return envelope;
    } finally {
      Reference.reachabilityFence(into);
    }
  }

  private Envelope recvStaged(MpiBuffer into, int source, int tag) {
    try (Operation op = member.begin("recv", true)) {
      return checkReceive(op.call, into, source, "tag", tag)
          ? recv(op, into, source, tag)
          : nothing();
    }
  }

  private Envelope recv(Operation op, MpiBuffer into, int source, int tag) {
    Envelope result = result();
    context.recv(
        op.output.write(into),
        into.elements,
        into.datatype().element,
        inContext(source),
        tag,
        result);
    op.deliver(into, result, member.firstPeer);
    return result;
  }

  Envelope sendrecv(
      MpiBuffer data, int destination, int sendTag, MpiBuffer into, int source, int recvTag) {
    try (Operation op = member.begin("sendrecv", true)) {
      boolean receives = checkReceive(op.call, into, source, "recvTag", recvTag);
      if (!checkSend(op.call, data, destination, "sendTag", sendTag)) {
        return receives ? recv(op, into, source, recvTag) : nothing();
      }
      MemorySegment sent = op.input.read(data, receives && data.overlaps(into));
      if (!receives) {
        context.send(
            sent, data.elements, data.datatype().element, inContext(destination), sendTag, false);
        return nothing();
      }
      Envelope result = result();
      context.sendrecv(
          sent,
          data.elements,
          data.datatype().element,
          inContext(destination),
          sendTag,
          op.output.write(into),
          into.elements,
          into.datatype().element,
          inContext(source),
          recvTag,
          result);
      op.deliver(into, result, member.firstPeer);
      return result;
    }
  }

  Request isend(String call, MpiBuffer data, int destination, int tag, boolean synchronous) {
    return isend(call, data, destination, tag, synchronous, false);
  }

  /** Sends a copy, which the job completes by itself. */
  void bsend(String call, MpiBuffer data, int destination, int tag) {
    job.detach(isend(call, data, destination, tag, false, true));
  }

  private Request isend(
      String call, MpiBuffer data, int destination, int tag, boolean synchronous, boolean copied) {
    try (Operation op = member.begin(call, false)) {
      if (!checkSend(call, data, destination, "tag", tag)) {
        return op.started(Transfer.NOTHING);
      }
      return op.started(
          context.isend(
              op.input.read(data, copied),
              data.elements,
              data.datatype().element,
              inContext(destination),
              tag,
              synchronous));
    }
  }

  Request irecv(MpiBuffer into, int source, int tag) {
    try (Operation op = member.begin("irecv", false)) {
      if (!checkReceive(op.call, into, source, "tag", tag)) {
        return op.started(Transfer.NOTHING);
      }
      return op.receiving(
          context.irecv(
              op.output.write(into),
              into.elements,
              into.datatype().element,
              inContext(source),
              tag),
          member.firstPeer);
    }
  }

  PersistentRequest sendInit(
      String call, MpiBuffer data, int destination, int tag, Supplier<Request> start) {
    try (Operation _ = member.begin(call, false)) {
      checkSend(call, data, destination, "tag", tag);
      return new PersistentRequest(job, call, start);
    }
  }

  PersistentRequest recvInit(MpiBuffer into, int source, int tag) {
    try (Operation op = member.begin("recvInit", false)) {
      checkReceive(op.call, into, source, "tag", tag);
      return new PersistentRequest(job, op.call, () -> irecv(into, source, tag));
    }
  }

  /** Null if it does not wait, and there is no such message. */
  @Nullable Envelope probe(int source, int tag, boolean waits) {
    try (Operation op = member.begin(waits ? "probe" : "iprobe", true)) {
      if (!checkMatch(op.call, source, "tag", tag)) {
        return nothing();
      }
      Envelope result = result();
      if (!context.probe(inContext(source), tag, waits, result)) {
        return null;
      }
      result.source -= member.firstPeer;
      return result;
    }
  }

  Optional<Message> mprobe(int source, int tag, boolean waits) {
    try (Operation op = member.begin(waits ? "mprobe" : "improbe", true)) {
      if (!checkMatch(op.call, source, "tag", tag)) {
        return Optional.of(new Message(member, null, Status.EMPTY));
      }
      Context.Matched matched = context.mprobe(inContext(source), tag, waits, op.envelope);
      if (matched == null) {
        return Optional.empty();
      }
      op.envelope.source -= member.firstPeer;
      return Optional.of(new Message(member, matched, new Status(op.envelope, Datatype.BYTE)));
    }
  }

  private Envelope result() {
    return job.isThreaded ? new Envelope() : envelope;
  }

  private Envelope nothing() {
    Envelope result = result();
    result.set(Mpi.PROC_NULL, Mpi.ANY_TAG, 0, false);
    return result;
  }

  private int inContext(int peer) {
    return peer == Mpi.ANY_SOURCE ? peer : peer + member.firstPeer;
  }

  /** Says whether there is anybody to send to. */
  private boolean checkSend(String call, MpiBuffer data, int destination, String tagName, int tag) {
    Arguments.readable(call, "data", data);
    Arguments.tag(call, tagName, tag, tagLimit);
    if (destination == Mpi.PROC_NULL) {
      return false;
    }
    Arguments.rank(call, "destination", destination, member.peers);
    return true;
  }

  private boolean checkReceive(String call, MpiBuffer into, int source, String tagName, int tag) {
    Recording.receivesInto(Arguments.writable(call, "into", into).memory);
    return checkMatch(call, source, tagName, tag);
  }

  /** Says whether there is anybody to receive from. */
  private boolean checkMatch(String call, int source, String tagName, int tag) {
    if (tag != Mpi.ANY_TAG) {
      Arguments.tag(call, tagName, tag, tagLimit);
    }
    if (source == Mpi.PROC_NULL) {
      return false;
    }
    if (source != Mpi.ANY_SOURCE) {
      Arguments.rank(call, "source", source, member.peers);
    }
    return true;
  }
}
