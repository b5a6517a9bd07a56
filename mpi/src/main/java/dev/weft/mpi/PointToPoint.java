package dev.weft.mpi;

import dev.weft.mpi.engine.Burst;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.Recording;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** Checks and stages the operations between two ranks. Engines never see {@code PROC_NULL}. */
final class PointToPoint {
  private final Member member;
  private final Context context;
  private final Operand input;
  private final Operand output;
  private final int tagLimit;
  private final Envelope envelope = new Envelope();

  PointToPoint(Member member) {
    this.member = member;
    context = member.context;
    input = member.input;
    output = member.output;
    tagLimit = member.job.engine().tagLimit();
  }

  void send(String call, MpiBuffer data, int destination, int tag, boolean synchronous) {
    member.enter(call);
    if (!checkSend(call, data, destination, "tag", tag)) {
      return;
    }
    try {
      context.send(
          input.read(data), data.count(), data.datatype().element, destination, tag, synchronous);
    } finally {
      input.release(data);
    }
  }

  /** The answer is valid until the next call. */
  Envelope recv(String call, MpiBuffer into, int source, int tag) {
    member.enter(call);
    Arguments.writable(call, "into", into);
    Recording.receivesInto(into.memory);
    if (!checkMatch(call, source, "tag", tag)) {
      envelope.set(Mpi.PROC_NULL, Mpi.ANY_TAG, 0, false);
      return envelope;
    }
    try {
      context.recv(
          output.write(into), into.count(), into.datatype().element, source, tag, envelope);
      Arguments.received(call, into, envelope);
      output.deliver(into, envelope.bytes);
      return envelope;
    } finally {
      output.release(into);
    }
  }

  Envelope sendrecv(
      MpiBuffer data, int destination, int sendTag, MpiBuffer into, int source, int recvTag) {
    String call = "sendrecv";
    member.enter(call);
    Arguments.writable(call, "into", into);
    Recording.receivesInto(into.memory);
    boolean sends = checkSend(call, data, destination, "sendTag", sendTag);
    boolean receives = checkMatch(call, source, "recvTag", recvTag);
    if (!sends || !receives) {
      send(call, data, destination, sendTag, false);
      return recv(call, into, source, recvTag);
    }
    try {
      MemorySegment sent = data.overlaps(into) ? input.copyOf(data) : input.read(data);
      context.sendrecv(
          sent,
          data.count(),
          data.datatype().element,
          destination,
          sendTag,
          output.write(into),
          into.count(),
          into.datatype().element,
          source,
          recvTag,
          envelope);
      Arguments.received(call, into, envelope);
      output.deliver(into, envelope.bytes);
      return envelope;
    } finally {
      input.release(data);
      output.release(into);
    }
  }

  Request isend(String call, MpiBuffer data, int destination, int tag, boolean synchronous) {
    member.enter(call);
    if (!checkSend(call, data, destination, "tag", tag)) {
      return member.job.errand().started(call, Transfer.NOTHING);
    }
    Errand errand = member.job.errand();
    MemorySegment from = errand.input.toRead(data);
    return errand.started(
        call,
        context.isend(from, data.count(), data.datatype().element, destination, tag, synchronous));
  }

  Request irecv(MpiBuffer into, int source, int tag) {
    String call = "irecv";
    member.enter(call);
    Arguments.writable(call, "into", into);
    Recording.receivesInto(into.memory);
    if (!checkMatch(call, source, "tag", tag)) {
      return member.job.errand().started(call, Transfer.NOTHING);
    }
    Errand errand = member.job.errand();
    MemorySegment to = errand.output.toWrite(into);
    return errand.receiving(context.irecv(to, into.count(), into.datatype().element, source, tag));
  }

  void burst(MpiBuffer data, int sends, MpiBuffer into, int receives, int peer, int tag) {
    String call = "burst";
    member.enter(call);
    Arguments.writable(call, "into", into);
    if (!checkSend(call, data, peer, "tag", tag)) {
      return;
    }
    if (data.allocation == null
        || into.allocation == null
        || Math.max(sends, receives) > Burst.WIDEST) {
      throw Arguments.refuse(call, "takes at most %d messages, of allocated buffers", Burst.WIDEST);
    }
    try {
      context.burst(data.memory, sends, into.memory, receives, peer, tag);
    } finally {
      input.release(data);
      output.release(into);
    }
  }

  Envelope probe(int source, int tag) {
    member.enter("probe");
    if (checkMatch("probe", source, "tag", tag)) {
      context.probe(source, tag, envelope);
    } else {
      envelope.set(Mpi.PROC_NULL, Mpi.ANY_TAG, 0, false);
    }
    return envelope;
  }

  Optional<Status> iprobe(int source, int tag) {
    member.enter("iprobe");
    if (!checkMatch("iprobe", source, "tag", tag)) {
      return Optional.of(Status.EMPTY);
    }
    return context.iprobe(source, tag, envelope)
        ? Optional.of(new Status(envelope, Datatype.BYTE))
        : Optional.empty();
  }

  /** Says whether there is anybody to send to. */
  private boolean checkSend(String call, MpiBuffer data, int destination, String tagName, int tag) {
    Arguments.readable(call, "data", data);
    Arguments.tag(call, tagName, tag, tagLimit);
    if (destination == Mpi.PROC_NULL) {
      return false;
    }
    Arguments.rank(call, "destination", destination, member.size);
    return true;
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
      Arguments.rank(call, "source", source, member.size);
    }
    return true;
  }
}
