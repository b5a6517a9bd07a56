package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link Communicator} that carry objects, as messages of bytes. */
abstract sealed class ObjectCalls extends CollectiveCalls permits Communicator {
  private static final byte[] NOTHING = {};

  /** What the ranks have sent, one after the other. */
  private static final class Parts {
    final int[] lengths;
    final MpiBuffer bytes;

    private Parts(int[] lengths, MpiBuffer bytes) {
      this.lengths = lengths;
      this.bytes = bytes;
    }

    static Parts roomFor(String call, int[] lengths) {
      long total = Arrays.stream(lengths).asLongStream().sum();
      if (total > ObjectCodec.MOST_BYTES) {
        throw refuse(call, "the objects take %d bytes, which is more than 2 GiB", total);
      }
      return new Parts(lengths, MpiBuffer.of(new byte[(int) total]));
    }

    static Parts of(String call, List<?> values, int peers) {
      Arguments.entries(call, "values", values.size(), peers, "ranks");
      List<byte[]> each = values.stream().map(value -> ObjectCodec.encode(call, value)).toList();
      Parts parts = roomFor(call, each.stream().mapToInt(one -> one.length).toArray());
      each.forEach(parts.bytes.asByteBuffer()::put);
      return parts;
    }

    <T> List<T> decode(String call, ObjectCodec<T> codec) {
      byte[] all = bytes.asByteBuffer().array();
      List<T> values = new ArrayList<>();
      for (int rank = 0, at = 0; rank < lengths.length; at += lengths[rank++]) {
        values.add(codec.decode(call, rank, all, at, lengths[rank]));
      }
      return Collections.unmodifiableList(values);
    }
  }

  ObjectCalls(Member member) {
    super(member);
  }

  /**
   * Sends a string, a record, an array, a collection or any {@link java.io.Serializable} object.
   * Records need not be serializable.
   */
  public void sendObject(Object value, int destination, int tag) {
    send(MpiBuffer.of(ObjectCodec.encode("sendObject", value)), destination, tag);
  }

  /** Starts a {@link #sendObject}. The value may be changed at once. */
  public Request isendObject(Object value, int destination, int tag) {
    return isend(MpiBuffer.of(ObjectCodec.encode("isendObject", value)), destination, tag);
  }

  /**
   * Receives an object. For its source and tag too, use {@link #mprobe} and {@link
   * Message#mrecvObject}.
   *
   * <p>Only classes that the receiver names are deserialized: {@code type} and {@code others}, the
   * types that their fields declare and that they permit, and so on; strings, boxed primitives and
   * arrays; and the JDK's plain lists, sets and maps where such a type is named. So a field of type
   * {@code Object}, or of an interface that is not sealed, needs its classes in {@code others}.
   *
   * @throws MpiException if the message holds another class, which it names
   */
  public <T> T recvObject(Class<T> type, int source, int tag, Class<?>... others) {
    return mprobe(source, tag).mrecvObject(type, others);
  }

  /**
   * Gives the root's value to all: to the root itself, and to the others a copy. See {@link
   * #recvObject}.
   */
  public <T> T bcastObject(@Nullable T value, Class<T> type, int root, Class<?>... others) {
    String call = "bcastObject";
    boolean isRoot = member.isRoot(call, root);
    if (root == Mpi.PROC_NULL && value == null) {
      throw refuse(
          call,
          "value is null, but a rank of the root's group must pass one, which is returned to it");
    }
    byte[] sent = isRoot ? ObjectCodec.encode(call, value) : NOTHING;
    int length = bcast(sent.length, root);
    byte[] bytes = isRoot ? sent : new byte[length];
    bcast(MpiBuffer.of(bytes), root);
    return isRoot || root == Mpi.PROC_NULL
        ? Objects.requireNonNull(value)
        : new ObjectCodec<>(type, others).decode(call, root, bytes, 0, length);
  }

  /** Gives the root the values of all ranks, in rank order, and the others an empty list. */
  public <T> List<T> gatherObjects(T value, Class<T> type, int root, Class<?>... others) {
    String call = "gatherObjects";
    byte[] own = ObjectCodec.encode(call, value);
    int[] lengths = new int[member.isRoot(call, root) ? member.peers : 0];
    gather(MpiBuffer.of(new int[] {own.length}), MpiBuffer.of(lengths), root);
    Parts all = Parts.roomFor(call, lengths);
    gatherv(MpiBuffer.of(own), all.bytes, lengths, root);
    return all.decode(call, new ObjectCodec<>(type, others));
  }

  /** Gives every rank the values of all, in rank order. */
  public <T> List<T> allgatherObjects(T value, Class<T> type, Class<?>... others) {
    String call = "allgatherObjects";
    byte[] own = ObjectCodec.encode(call, value);
    int[] lengths = new int[member.peers];
    allgather(MpiBuffer.of(new int[] {own.length}), MpiBuffer.of(lengths));
    Parts all = Parts.roomFor(call, lengths);
    allgatherv(MpiBuffer.of(own), all.bytes, lengths);
    return all.decode(call, new ObjectCodec<>(type, others));
  }

  /** Gives rank i the root's {@code values.get(i)}. The communicator must have one group. */
  public <T> T scatterObjects(
      @Nullable List<? extends T> values, Class<T> type, int root, Class<?>... others) {
    String call = "scatterObjects";
    member.requireOneGroup(call);
    Parts all =
        member.isRoot(call, root)
            ? Parts.of(call, Objects.requireNonNull(values, "values"), member.peers)
            : Parts.roomFor(call, new int[0]);
    int[] length = new int[1];
    scatter(MpiBuffer.of(all.lengths), MpiBuffer.of(length), root);
    byte[] own = new byte[length[0]];
    scatterv(all.bytes, all.lengths, MpiBuffer.of(own), root);
    return new ObjectCodec<>(type, others).decode(call, root, own, 0, own.length);
  }

  /** Sends {@code values.get(i)} to rank i, and gives what each rank has sent to this one. */
  public <T> List<T> alltoallObjects(List<? extends T> values, Class<T> type, Class<?>... others) {
    String call = "alltoallObjects";
    Parts sent = Parts.of(call, values, member.peers);
    int[] lengths = new int[member.peers];
    alltoall(MpiBuffer.of(sent.lengths), MpiBuffer.of(lengths));
    Parts received = Parts.roomFor(call, lengths);
    alltoallv(sent.bytes, sent.lengths, received.bytes, lengths);
    return received.decode(call, new ObjectCodec<>(type, others));
  }

  /** The root gets the values of all ranks, combined in rank order, and the others nothing. */
  public <T> Optional<T> reduceObject(
      T value, Class<T> type, BinaryOperator<T> op, int root, Class<?>... others) {
    return gatherObjects(value, type, root, others).stream().reduce(op);
  }

  /** Every rank gets the values of all, and combines them in rank order. */
  public <T> T allreduceObject(T value, Class<T> type, BinaryOperator<T> op, Class<?>... others) {
    return allgatherObjects(value, type, others).stream().reduce(op).orElseThrow();
  }
}
