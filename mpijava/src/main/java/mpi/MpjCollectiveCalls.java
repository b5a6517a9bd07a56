package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The collective calls of an {@link Intracomm}, in MPJ Express's dialect. Offsets count array
 * elements.
 */
abstract class MpjCollectiveCalls extends Comm {
  MpjCollectiveCalls(@Nullable Communicator communicator) {
    super(communicator);
  }

  private ObjectCollectives objects() {
    return new ObjectCollectives(live());
  }

  private List<ObjectItems> shares(Object buf, int offset, int count, Datatype type) {
    return objects().shares(new ObjectItems(buf, offset, count, type));
  }

  private List<ObjectItems> shares(
      Object buf, int offset, int[] counts, int[] displs, Datatype type) {
    return objects().shares(new ObjectItems(buf, offset, 0, type), counts, displs);
  }

  private MpiBuffer all(Object buf, int offset, int count, Datatype type) {
    return Views.of(buf, offset, count * peers(), type);
  }

  private MpiBuffer all(Object buf, int offset, int[] counts, int[] displs, Datatype type) {
    return Views.spanning(buf, offset, each(counts), displs, type);
  }

  public final void Barrier() {
    barrier();
  }

  public final void Bcast(Object buf, int offset, int count, Datatype type, int root) {
    try {
      if (type.holdsObjects()) {
        objects().bcast(new ObjectItems(buf, offset, count, type), root);
      } else {
        live().bcast(sent.cached(buf, offset, count, type, false), root);
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Gather(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype,
      int root) {
    boolean isRoot = isRoot(root);
    try {
      if (sendtype.holdsObjects()) {
        objects()
            .gather(
                new ObjectItems(sendbuf, sendoffset, sendcount, sendtype),
                isRoot ? shares(recvbuf, recvoffset, recvcount, recvtype) : List.of(),
                root);
      } else {
        live()
            .gather(
                Views.of(sendbuf, sendoffset, sendcount, sendtype),
                isRoot ? all(recvbuf, recvoffset, recvcount, recvtype) : null,
                root);
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Gatherv(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype,
      int root) {
    boolean isRoot = isRoot(root);
    try {
      if (sendtype.holdsObjects()) {
        objects()
            .gather(
                new ObjectItems(sendbuf, sendoffset, sendcount, sendtype),
                isRoot ? shares(recvbuf, recvoffset, recvcount, rdispls, recvtype) : List.of(),
                root);
      } else {
        live()
            .gatherv(
                Views.of(sendbuf, sendoffset, sendcount, sendtype),
                isRoot ? all(recvbuf, recvoffset, recvcount, rdispls, recvtype) : null,
                isRoot ? each(recvcount) : null,
                isRoot ? each(rdispls) : null,
                root);
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Scatter(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype,
      int root) {
    boolean isRoot = isRoot(root);
    try {
      if (recvtype.holdsObjects()) {
        objects()
            .scatter(
                isRoot ? shares(sendbuf, sendoffset, sendcount, sendtype) : List.of(),
                new ObjectItems(recvbuf, recvoffset, recvcount, recvtype),
                root);
      } else {
        live()
            .scatter(
                isRoot ? all(sendbuf, sendoffset, sendcount, sendtype) : null,
                Views.of(recvbuf, recvoffset, recvcount, recvtype),
                root);
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Scatterv(
      Object sendbuf,
      int sendoffset,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype,
      int root) {
    boolean isRoot = isRoot(root);
    try {
      if (recvtype.holdsObjects()) {
        objects()
            .scatter(
                isRoot ? shares(sendbuf, sendoffset, sendcount, sdispls, sendtype) : List.of(),
                new ObjectItems(recvbuf, recvoffset, recvcount, recvtype),
                root);
      } else {
        live()
            .scatterv(
                isRoot ? all(sendbuf, sendoffset, sendcount, sdispls, sendtype) : null,
                isRoot ? each(sendcount) : null,
                isRoot ? each(sdispls) : null,
                Views.of(recvbuf, recvoffset, recvcount, recvtype),
                root);
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Allgather(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype) {
    try {
      if (sendtype.holdsObjects()) {
        objects()
            .allgather(
                new ObjectItems(sendbuf, sendoffset, sendcount, sendtype),
                shares(recvbuf, recvoffset, recvcount, recvtype));
      } else {
        live()
            .allgather(
                Views.of(sendbuf, sendoffset, sendcount, sendtype),
                all(recvbuf, recvoffset, recvcount, recvtype));
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Allgatherv(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    try {
      if (sendtype.holdsObjects()) {
        objects()
            .allgather(
                new ObjectItems(sendbuf, sendoffset, sendcount, sendtype),
                shares(recvbuf, recvoffset, recvcount, rdispls, recvtype));
      } else {
        live()
            .allgatherv(
                Views.of(sendbuf, sendoffset, sendcount, sendtype),
                all(recvbuf, recvoffset, recvcount, rdispls, recvtype),
                each(recvcount),
                each(rdispls));
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Alltoall(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype) {
    try {
      if (sendtype.holdsObjects()) {
        objects()
            .alltoall(
                shares(sendbuf, sendoffset, sendcount, sendtype),
                shares(recvbuf, recvoffset, recvcount, recvtype));
      } else {
        live()
            .alltoall(
                all(sendbuf, sendoffset, sendcount, sendtype),
                all(recvbuf, recvoffset, recvcount, recvtype));
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Alltoallv(
      Object sendbuf,
      int sendoffset,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Object recvbuf,
      int recvoffset,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    try {
      if (sendtype.holdsObjects()) {
        objects()
            .alltoall(
                shares(sendbuf, sendoffset, sendcount, sdispls, sendtype),
                shares(recvbuf, recvoffset, recvcount, rdispls, recvtype));
      } else {
        live()
            .alltoallv(
                all(sendbuf, sendoffset, sendcount, sdispls, sendtype),
                each(sendcount),
                each(sdispls),
                all(recvbuf, recvoffset, recvcount, rdispls, recvtype),
                each(recvcount),
                each(rdispls));
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Reduce(
      Object sendbuf,
      int sendoffset,
      Object recvbuf,
      int recvoffset,
      int count,
      Datatype datatype,
      Op op,
      int root) {
    try {
      if (datatype.holdsObjects()) {
        objects()
            .reduce(
                new ObjectItems(sendbuf, sendoffset, count, datatype),
                new ObjectItems(recvbuf, recvoffset, count, datatype),
                op,
                root);
      } else {
        live()
            .reduce(
                op.operand(Views.of(sendbuf, sendoffset, count, datatype)),
                isRoot(root) ? op.operand(Views.of(recvbuf, recvoffset, count, datatype)) : null,
                op.on(datatype),
                root);
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Allreduce(
      Object sendbuf,
      int sendoffset,
      Object recvbuf,
      int recvoffset,
      int count,
      Datatype datatype,
      Op op) {
    if (datatype.holdsObjects()) {
      run(
          () ->
              objects()
                  .allreduce(
                      new ObjectItems(sendbuf, sendoffset, count, datatype),
                      new ObjectItems(recvbuf, recvoffset, count, datatype),
                      op,
                      getSize()));
    } else {
      allReduce(sendbuf, sendoffset, recvbuf, recvoffset, count, datatype, op);
    }
  }

  public final void Scan(
      Object sendbuf,
      int sendoffset,
      Object recvbuf,
      int recvoffset,
      int count,
      Datatype datatype,
      Op op) {
    try {
      if (datatype.holdsObjects()) {
        objects()
            .allreduce(
                new ObjectItems(sendbuf, sendoffset, count, datatype),
                new ObjectItems(recvbuf, recvoffset, count, datatype),
                op,
                getRank() + 1);
      } else {
        live()
            .scan(
                op.operand(Views.of(sendbuf, sendoffset, count, datatype)),
                op.operand(Views.of(recvbuf, recvoffset, count, datatype)),
                op.on(datatype));
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void Reduce_scatter(
      Object sendbuf,
      int sendoffset,
      Object recvbuf,
      int recvoffset,
      int[] recvcounts,
      Datatype datatype,
      Op op) {
    int count = recvcounts[getRank()];
    int[] starts = new int[getSize()];
    for (int rank = 1; rank < starts.length; rank++) {
      starts[rank] = starts[rank - 1] + recvcounts[rank - 1];
    }
    try {
      if (datatype.holdsObjects()) {
        objects()
            .reduceScatter(
                shares(sendbuf, sendoffset, recvcounts, starts, datatype),
                new ObjectItems(recvbuf, recvoffset, count, datatype),
                op);
      } else {
        live()
            .reduceScatter(
                all(sendbuf, sendoffset, recvcounts, starts, datatype),
                Views.of(recvbuf, recvoffset, count, datatype),
                each(recvcounts),
                op.on(datatype));
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }
}
