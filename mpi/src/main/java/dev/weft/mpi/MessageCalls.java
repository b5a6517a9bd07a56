package dev.weft.mpi;

import static dev.weft.mpi.OutOfLine.HOPS;

import java.util.Optional;

/** The calls of a {@link Communicator} between two ranks. */
abstract sealed class MessageCalls permits CollectiveCalls {
  final Member member;
  private final PointToPoint messages;

  MessageCalls(Member member) {
    this.member = member;
    messages = new PointToPoint(member);
  }

  /**
   * Sends a message, and returns when {@code data} may be changed again. That can be before it is
   * received, or only then. Tags from 0 to 32767 work on every MPI, and most allow far more.
   */
  public void send(MpiBuffer data, int destination, int tag) {
    messages.send("send", data, destination, tag, false);
  }

  /** Sends a message, and returns only when a receive has matched it. */
  public void ssend(MpiBuffer data, int destination, int tag) {
    messages.send("ssend", data, destination, tag, true);
  }

  /**
   * Receives a message, which may be shorter than {@code into}.
   *
   * @param source a rank, {@link Mpi#ANY_SOURCE} or {@link Mpi#PROC_NULL}
   * @param tag a tag or {@link Mpi#ANY_TAG}
   * @throws MpiException if the message is longer or, on the built-in engine, of another datatype
   *     where neither is {@code BYTE}. It is then lost, and {@code into} undefined, but nothing
   *     outside {@code into} has been written.
   */
  public Status recv(MpiBuffer into, int source, int tag) {
    return new Status(OutOfLine.recv(HOPS, messages, into, source, tag), into.datatype());
  }

  /** Sends and receives at once, so that a ring of ranks cannot deadlock. */
  public Status sendrecv(
      MpiBuffer data, int destination, int sendTag, MpiBuffer into, int source, int recvTag) {
    return new Status(
        OutOfLine.sendrecv(HOPS, messages, data, destination, sendTag, into, source, recvTag),
        into.datatype());
  }

  /** Starts a {@link #send}. */
  public Request isend(MpiBuffer data, int destination, int tag) {
    return messages.isend("isend", data, destination, tag, false);
  }

  /** Starts an {@link #ssend}. */
  public Request issend(MpiBuffer data, int destination, int tag) {
    return messages.isend("issend", data, destination, tag, true);
  }

  /** Starts a {@link #recv}. */
  public Request irecv(MpiBuffer into, int source, int tag) {
    return messages.irecv(into, source, tag);
  }

  /**
   * Waits for a message and describes it, but leaves it to be received. {@link
   * Status#count(Datatype)} gives its length.
   */
  public Status probe(int source, int tag) {
    return new Status(OutOfLine.probe(HOPS, messages, source, tag), Datatype.BYTE);
  }

  /** As {@link #probe}, but does not wait: empty if no such message has arrived. */
  public Optional<Status> iprobe(int source, int tag) {
    return Optional.ofNullable(messages.probe(source, tag, false))
        .map(found -> new Status(found, Datatype.BYTE));
  }

  /** Sends a copy of the message, and returns at once. No buffer has to be attached for that. */
  public void bsend(MpiBuffer data, int destination, int tag) {
    messages.bsend("bsend", data, destination, tag);
  }

  /** Starts a {@link #bsend}, which is then complete. */
  public Request ibsend(MpiBuffer data, int destination, int tag) {
    messages.bsend("ibsend", data, destination, tag);
    return messages.isend("ibsend", data, Mpi.PROC_NULL, tag, false);
  }

  /**
   * Sends a message whose receive has been posted. That is a {@link #send}, and safe even if not.
   */
  public void rsend(MpiBuffer data, int destination, int tag) {
    messages.send("rsend", data, destination, tag, false);
  }

  /** Starts an {@link #rsend}. */
  public Request irsend(MpiBuffer data, int destination, int tag) {
    return messages.isend("irsend", data, destination, tag, false);
  }

  /** As {@link #probe}, and keeps the message from all other receives. */
  public Message mprobe(int source, int tag) {
    return messages.mprobe(source, tag, true).orElseThrow();
  }

  /** As {@link #mprobe}, but does not wait: empty if no such message has arrived. */
  public Optional<Message> improbe(int source, int tag) {
    return messages.mprobe(source, tag, false);
  }

  /** Describes an {@link #isend} that can be started again and again. */
  public PersistentRequest sendInit(MpiBuffer data, int destination, int tag) {
    return messages.sendInit(
        "sendInit", data, destination, tag, () -> isend(data, destination, tag));
  }

  /** Describes an {@link #issend} that can be started again and again. */
  public PersistentRequest ssendInit(MpiBuffer data, int destination, int tag) {
    return messages.sendInit(
        "ssendInit", data, destination, tag, () -> issend(data, destination, tag));
  }

  /** Describes an {@link #ibsend} that can be started again and again. */
  public PersistentRequest bsendInit(MpiBuffer data, int destination, int tag) {
    return messages.sendInit(
        "bsendInit", data, destination, tag, () -> ibsend(data, destination, tag));
  }

  /** Describes an {@link #irsend} that can be started again and again. */
  public PersistentRequest rsendInit(MpiBuffer data, int destination, int tag) {
    return messages.sendInit(
        "rsendInit", data, destination, tag, () -> irsend(data, destination, tag));
  }

  /** Describes an {@link #irecv} that can be started again and again. */
  public PersistentRequest recvInit(MpiBuffer into, int source, int tag) {
    return messages.recvInit(into, source, tag);
  }
}
