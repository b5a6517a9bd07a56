package mpi;

import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import java.nio.Buffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The reductions of a {@link Comm}, in Open MPI's dialect. A form with one buffer works in place.
 */
abstract class ReductionCalls extends CollectiveCalls {
  static MpiBuffer operand(Op op, Object buf, int count, Datatype type) {
    return op.operand(Views.of(buf, count, type));
  }

  private @Nullable MpiBuffer resultAt(int root, Op op, Object buf, int count, Datatype type) {
    return isRoot(root) ? operand(op, buf, count, type) : null;
  }

  private int[] local(int[] counts) {
    return Arrays.copyOf(counts, live().size());
  }

  private MpiBuffer total(Object buf, int[] counts, Datatype type) {
    return Views.of(buf, Arrays.stream(local(counts)).sum(), type);
  }

  final void allReduce(
      Object sendbuf,
      int sendoffset,
      Object recvbuf,
      int recvoffset,
      int count,
      Datatype type,
      Op op) {
    try {
      live()
          .allreduce(
              op.operand(sent.cached(sendbuf, sendoffset, count, type, false)),
              op.operand(received.cached(recvbuf, recvoffset, count, type, false)),
              op.on(type));
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void allReduce(Object sendbuf, Object recvbuf, int count, Datatype type, Op op) {
    allReduce(sendbuf, 0, recvbuf, 0, count, type, op);
  }

  public final Request iAllReduce(Buffer sendbuf, Buffer recvbuf, int count, Datatype type, Op op) {
    return begin(
        () ->
            live()
                .iallreduce(
                    operand(op, sendbuf, count, type),
                    operand(op, recvbuf, count, type),
                    op.on(type)));
  }

  public final void allReduce(Object buf, int count, Datatype type, Op op) {
    allReduce(buf, buf, count, type, op);
  }

  public final Request iAllReduce(Buffer buf, int count, Datatype type, Op op) {
    return iAllReduce(buf, buf, count, type, op);
  }

  public final void reduce(
      Object sendbuf, Object recvbuf, int count, Datatype type, Op op, int root) {
    run(
        () ->
            live()
                .reduce(
                    op.operand(own(sendbuf, count, type, root)),
                    resultAt(root, op, recvbuf, count, type),
                    op.on(type),
                    root));
  }

  public final Request iReduce(
      Buffer sendbuf, Buffer recvbuf, int count, Datatype type, Op op, int root) {
    return begin(
        () ->
            live()
                .ireduce(
                    op.operand(own(sendbuf, count, type, root)),
                    resultAt(root, op, recvbuf, count, type),
                    op.on(type),
                    root));
  }

  public final void reduce(Object buf, int count, Datatype type, Op op, int root) {
    reduce(buf, buf, count, type, op, root);
  }

  public final Request iReduce(Buffer buf, int count, Datatype type, Op op, int root) {
    return iReduce(buf, buf, count, type, op, root);
  }

  public final void reduceScatter(
      Object sendbuf, Object recvbuf, int[] counts, Datatype type, Op op) {
    run(
        () ->
            live()
                .reduceScatter(
                    total(sendbuf, counts, type),
                    Views.of(recvbuf, counts[live().rank()], type),
                    local(counts),
                    op.on(type)));
  }

  public final Request iReduceScatter(
      Buffer sendbuf, Buffer recvbuf, int[] counts, Datatype type, Op op) {
    return begin(
        () ->
            live()
                .ireduceScatter(
                    total(sendbuf, counts, type),
                    Views.of(recvbuf, counts[live().rank()], type),
                    local(counts),
                    op.on(type)));
  }

  public final void reduceScatter(Object buf, int[] counts, Datatype type, Op op) {
    reduceScatter(buf, buf, counts, type, op);
  }

  public final Request iReduceScatter(Buffer buf, int[] counts, Datatype type, Op op) {
    return iReduceScatter(buf, buf, counts, type, op);
  }

  public final void reduceScatterBlock(
      Object sendbuf, Object recvbuf, int count, Datatype type, Op op) {
    run(
        () ->
            live()
                .reduceScatterBlock(
                    Views.of(sendbuf, count * live().size(), type),
                    Views.of(recvbuf, count, type),
                    op.on(type)));
  }

  public final Request iReduceScatterBlock(
      Buffer sendbuf, Buffer recvbuf, int count, Datatype type, Op op) {
    return begin(
        () ->
            live()
                .ireduceScatterBlock(
                    Views.of(sendbuf, count * live().size(), type),
                    Views.of(recvbuf, count, type),
                    op.on(type)));
  }

  public final void reduceScatterBlock(Object buf, int count, Datatype type, Op op) {
    reduceScatterBlock(buf, buf, count, type, op);
  }

  public final Request iReduceScatterBlock(Buffer buf, int count, Datatype type, Op op) {
    return iReduceScatterBlock(buf, buf, count, type, op);
  }

  public static void reduceLocal(Object inBuf, Object inOutBuf, int count, Datatype type, Op op) {
    MPI.COMM_SELF.run(
        () ->
            op.on(type)
                .reduceLocal(operand(op, inBuf, count, type), operand(op, inOutBuf, count, type)));
  }
}
