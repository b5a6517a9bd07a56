package mpi;

import dev.weft.mpi.Intercommunicator;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.TopologyCommunicator;
import java.nio.Buffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The collective calls of a {@link Comm} that move data, in Open MPI's dialect. A form with one
 * buffer works in place.
 */
abstract class CollectiveCalls extends MpjMessageCalls {
  static final MpiBuffer NOTHING = MpiBuffer.of(new byte[0]);

  /** How many ranks have a share in a buffer that spans all. */
  final int peers() {
    return live() instanceof Intercommunicator inter ? inter.remoteSize() : live().size();
  }

  final boolean isRoot(int root) {
    return root == (live() instanceof Intercommunicator ? MPI.ROOT : live().rank());
  }

  /** Both libraries ignore the entries beyond the last rank. */
  final int[] each(int[] values) {
    return values.length > peers() ? Arrays.copyOf(values, peers()) : values;
  }

  private int @Nullable [] eachAt(int root, int[] values) {
    return isRoot(root) ? each(values) : null;
  }

  /** On an intercommunicator, the root's group has no share of its own. */
  final MpiBuffer own(Object buf, int count, Datatype type, int root) {
    return root == MPI.ROOT || root == MPI.PROC_NULL ? NOTHING : Views.of(buf, count, type);
  }

  private MpiBuffer all(Object buf, int count, Datatype type) {
    return Views.of(buf, count * peers(), type);
  }

  private MpiBuffer all(Object buf, int[] counts, int[] displs, Datatype type) {
    return Views.spanning(buf, 0, each(counts), displs, type);
  }

  private @Nullable MpiBuffer allAt(int root, Object buf, int count, Datatype type) {
    return isRoot(root) ? all(buf, count, type) : null;
  }

  private @Nullable MpiBuffer allAt(
      int root, Object buf, int[] counts, int[] displs, Datatype type) {
    return isRoot(root) ? all(buf, counts, displs, type) : null;
  }

  private MpiBuffer inPlace(Object buf, int count, Datatype type) {
    return all(buf, count, type).slice((long) live().rank() * count, count);
  }

  private MpiBuffer inPlace(Object buf, int[] counts, int[] displs, Datatype type) {
    int rank = live().rank();
    return all(buf, counts, displs, type).slice(counts[rank] == 0 ? 0 : displs[rank], counts[rank]);
  }

  private MpiBuffer inPlaceAt(int root, Object buf, int count, Datatype type) {
    return isRoot(root) ? inPlace(buf, count, type) : own(buf, count, type, root);
  }

  public final void barrier() {
    try {
      live().barrier();
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final Request iBarrier() {
    return begin(() -> live().ibarrier());
  }

  public final void bcast(Object buf, int count, Datatype type, int root) {
    try {
      live().bcast(root == MPI.PROC_NULL ? NOTHING : sent.cached(buf, 0, count, type, false), root);
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final Request iBcast(Buffer buf, int count, Datatype type, int root) {
    return begin(
        () -> live().ibcast(root == MPI.PROC_NULL ? NOTHING : Views.of(buf, count, type), root));
  }

  public final void gather(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    run(
        () ->
            live()
                .gather(
                    own(sendbuf, sendcount, sendtype, root),
                    allAt(root, recvbuf, recvcount, recvtype),
                    root));
  }

  public final Request iGather(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    return begin(
        () ->
            live()
                .igather(
                    own(sendbuf, sendcount, sendtype, root),
                    allAt(root, recvbuf, recvcount, recvtype),
                    root));
  }

  public final void gather(Object buf, int count, Datatype type, int root) {
    run(
        () ->
            live().gather(inPlaceAt(root, buf, count, type), allAt(root, buf, count, type), root));
  }

  public final Request iGather(Buffer buf, int count, Datatype type, int root) {
    return begin(
        () ->
            live().igather(inPlaceAt(root, buf, count, type), allAt(root, buf, count, type), root));
  }

  public final void gatherv(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype,
      int root) {
    run(
        () ->
            live()
                .gatherv(
                    own(sendbuf, sendcount, sendtype, root),
                    allAt(root, recvbuf, recvcount, rdispls, recvtype),
                    eachAt(root, recvcount),
                    eachAt(root, rdispls),
                    root));
  }

  public final Request iGatherv(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype,
      int root) {
    return begin(
        () ->
            live()
                .igatherv(
                    own(sendbuf, sendcount, sendtype, root),
                    allAt(root, recvbuf, recvcount, rdispls, recvtype),
                    eachAt(root, recvcount),
                    eachAt(root, rdispls),
                    root));
  }

  public final void gatherv(
      Object recvbuf, int[] recvcount, int[] rdispls, Datatype recvtype, int root) {
    run(
        () ->
            live()
                .gatherv(
                    inPlace(recvbuf, recvcount, rdispls, recvtype),
                    all(recvbuf, recvcount, rdispls, recvtype),
                    each(recvcount),
                    each(rdispls),
                    root));
  }

  public final Request iGatherv(
      Buffer recvbuf, int[] recvcount, int[] rdispls, Datatype recvtype, int root) {
    return begin(
        () ->
            live()
                .igatherv(
                    inPlace(recvbuf, recvcount, rdispls, recvtype),
                    all(recvbuf, recvcount, rdispls, recvtype),
                    each(recvcount),
                    each(rdispls),
                    root));
  }

  public final void gatherv(Object sendbuf, int sendcount, Datatype sendtype, int root) {
    run(() -> live().gatherv(own(sendbuf, sendcount, sendtype, root), null, null, root));
  }

  public final Request iGatherv(Buffer sendbuf, int sendcount, Datatype sendtype, int root) {
    return begin(() -> live().igatherv(own(sendbuf, sendcount, sendtype, root), null, null, root));
  }

  public final void scatter(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    run(
        () ->
            live()
                .scatter(
                    allAt(root, sendbuf, sendcount, sendtype),
                    own(recvbuf, recvcount, recvtype, root),
                    root));
  }

  public final Request iScatter(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    return begin(
        () ->
            live()
                .iscatter(
                    allAt(root, sendbuf, sendcount, sendtype),
                    own(recvbuf, recvcount, recvtype, root),
                    root));
  }

  public final void scatter(Object buf, int count, Datatype type, int root) {
    run(
        () ->
            live().scatter(allAt(root, buf, count, type), inPlaceAt(root, buf, count, type), root));
  }

  public final Request iScatter(Buffer buf, int count, Datatype type, int root) {
    return begin(
        () ->
            live()
                .iscatter(allAt(root, buf, count, type), inPlaceAt(root, buf, count, type), root));
  }

  public final void scatterv(
      Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    run(
        () ->
            live()
                .scatterv(
                    allAt(root, sendbuf, sendcount, sdispls, sendtype),
                    eachAt(root, sendcount),
                    eachAt(root, sdispls),
                    own(recvbuf, recvcount, recvtype, root),
                    root));
  }

  public final Request iScatterv(
      Buffer sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Buffer recvbuf,
      int recvcount,
      Datatype recvtype,
      int root) {
    return begin(
        () ->
            live()
                .iscatterv(
                    allAt(root, sendbuf, sendcount, sdispls, sendtype),
                    eachAt(root, sendcount),
                    eachAt(root, sdispls),
                    own(recvbuf, recvcount, recvtype, root),
                    root));
  }

  public final void scatterv(
      Object sendbuf, int[] sendcount, int[] sdispls, Datatype sendtype, int root) {
    run(
        () ->
            live()
                .scatterv(
                    all(sendbuf, sendcount, sdispls, sendtype),
                    each(sendcount),
                    each(sdispls),
                    inPlace(sendbuf, sendcount, sdispls, sendtype),
                    root));
  }

  public final Request iScatterv(
      Buffer sendbuf, int[] sendcount, int[] sdispls, Datatype sendtype, int root) {
    return begin(
        () ->
            live()
                .iscatterv(
                    all(sendbuf, sendcount, sdispls, sendtype),
                    each(sendcount),
                    each(sdispls),
                    inPlace(sendbuf, sendcount, sdispls, sendtype),
                    root));
  }

  public final void scatterv(Object recvbuf, int recvcount, Datatype recvtype, int root) {
    run(() -> live().scatterv(null, null, own(recvbuf, recvcount, recvtype, root), root));
  }

  public final Request iScatterv(Buffer recvbuf, int recvcount, Datatype recvtype, int root) {
    return begin(() -> live().iscatterv(null, null, own(recvbuf, recvcount, recvtype, root), root));
  }

  public final void allGather(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    run(
        () ->
            live()
                .allgather(
                    Views.of(sendbuf, sendcount, sendtype), all(recvbuf, recvcount, recvtype)));
  }

  public final Request iAllGather(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int recvcount,
      Datatype recvtype) {
    return begin(
        () ->
            live()
                .iallgather(
                    Views.of(sendbuf, sendcount, sendtype), all(recvbuf, recvcount, recvtype)));
  }

  public final void allGather(Object buf, int count, Datatype type) {
    run(() -> live().allgather(inPlace(buf, count, type), all(buf, count, type)));
  }

  public final Request iAllGather(Buffer buf, int count, Datatype type) {
    return begin(() -> live().iallgather(inPlace(buf, count, type), all(buf, count, type)));
  }

  public final void allGatherv(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    run(
        () ->
            live()
                .allgatherv(
                    Views.of(sendbuf, sendcount, sendtype),
                    all(recvbuf, recvcount, rdispls, recvtype),
                    each(recvcount),
                    each(rdispls)));
  }

  public final Request iAllGatherv(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    return begin(
        () ->
            live()
                .iallgatherv(
                    Views.of(sendbuf, sendcount, sendtype),
                    all(recvbuf, recvcount, rdispls, recvtype),
                    each(recvcount),
                    each(rdispls)));
  }

  public final void allGatherv(Object recvbuf, int[] recvcount, int[] rdispls, Datatype recvtype) {
    run(
        () ->
            live()
                .allgatherv(
                    inPlace(recvbuf, recvcount, rdispls, recvtype),
                    all(recvbuf, recvcount, rdispls, recvtype),
                    each(recvcount),
                    each(rdispls)));
  }

  public final Request iAllGatherv(
      Buffer recvbuf, int[] recvcount, int[] rdispls, Datatype recvtype) {
    return begin(
        () ->
            live()
                .iallgatherv(
                    inPlace(recvbuf, recvcount, rdispls, recvtype),
                    all(recvbuf, recvcount, rdispls, recvtype),
                    each(recvcount),
                    each(rdispls)));
  }

  public final void allToAll(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    run(
        () ->
            live().alltoall(all(sendbuf, sendcount, sendtype), all(recvbuf, recvcount, recvtype)));
  }

  public final Request iAllToAll(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int recvcount,
      Datatype recvtype) {
    return begin(
        () ->
            live().ialltoall(all(sendbuf, sendcount, sendtype), all(recvbuf, recvcount, recvtype)));
  }

  public final void allToAllv(
      Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    run(
        () ->
            live()
                .alltoallv(
                    all(sendbuf, sendcount, sdispls, sendtype),
                    each(sendcount),
                    each(sdispls),
                    all(recvbuf, recvcount, rdispls, recvtype),
                    each(recvcount),
                    each(rdispls)));
  }

  public final Request iAllToAllv(
      Buffer sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Buffer recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    return begin(
        () ->
            live()
                .ialltoallv(
                    all(sendbuf, sendcount, sdispls, sendtype),
                    each(sendcount),
                    each(sdispls),
                    all(recvbuf, recvcount, rdispls, recvtype),
                    each(recvcount),
                    each(rdispls)));
  }

  public final void allToAllw(
      Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype[] sendtype,
      Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype[] recvtype) {
    run(
        () ->
            live()
                .alltoallw(
                    Views.shares(sendbuf, each(sendcount), sdispls, sendtype),
                    Views.shares(recvbuf, each(recvcount), rdispls, recvtype)));
  }

  public final Request iAllToAllw(
      Buffer sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype[] sendtype,
      Buffer recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype[] recvtype) {
    return begin(
        () ->
            live()
                .ialltoallw(
                    Views.shares(sendbuf, each(sendcount), sdispls, sendtype),
                    Views.shares(recvbuf, each(recvcount), rdispls, recvtype)));
  }

  private TopologyCommunicator topology() {
    if (live() instanceof TopologyCommunicator topology) {
      return topology;
    }
    throw new MPIException(MPI.ERR_TOPOLOGY, "the communicator has no topology");
  }

  private MpiBuffer fromSources(Object buf, int count, Datatype type) {
    return Views.of(buf, count * topology().sources().length, type);
  }

  public final void neighborAllGather(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    run(
        () ->
            topology()
                .neighborAllgather(
                    Views.of(sendbuf, sendcount, sendtype),
                    fromSources(recvbuf, recvcount, recvtype)));
  }

  public final Request iNeighborAllGather(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int recvcount,
      Datatype recvtype) {
    return begin(
        () ->
            topology()
                .ineighborAllgather(
                    Views.of(sendbuf, sendcount, sendtype),
                    fromSources(recvbuf, recvcount, recvtype)));
  }

  public final void neighborAllGatherv(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    run(
        () ->
            topology()
                .neighborAllgatherv(
                    Views.of(sendbuf, sendcount, sendtype),
                    Views.spanning(recvbuf, 0, recvcount, rdispls, recvtype),
                    recvcount,
                    rdispls));
  }

  public final Request iNeighborAllGatherv(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    return begin(
        () ->
            topology()
                .ineighborAllgatherv(
                    Views.of(sendbuf, sendcount, sendtype),
                    Views.spanning(recvbuf, 0, recvcount, rdispls, recvtype),
                    recvcount,
                    rdispls));
  }

  public final void neighborAllToAll(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      Object recvbuf,
      int recvcount,
      Datatype recvtype) {
    run(
        () ->
            topology()
                .neighborAlltoall(
                    Views.of(sendbuf, sendcount * topology().destinations().length, sendtype),
                    fromSources(recvbuf, recvcount, recvtype)));
  }

  public final Request iNeighborAllToAll(
      Buffer sendbuf,
      int sendcount,
      Datatype sendtype,
      Buffer recvbuf,
      int recvcount,
      Datatype recvtype) {
    return begin(
        () ->
            topology()
                .ineighborAlltoall(
                    Views.of(sendbuf, sendcount * topology().destinations().length, sendtype),
                    fromSources(recvbuf, recvcount, recvtype)));
  }

  public final void neighborAllToAllv(
      Object sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Object recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    run(
        () ->
            topology()
                .neighborAlltoallv(
                    Views.spanning(sendbuf, 0, sendcount, sdispls, sendtype),
                    sendcount,
                    sdispls,
                    Views.spanning(recvbuf, 0, recvcount, rdispls, recvtype),
                    recvcount,
                    rdispls));
  }

  public final Request iNeighborAllToAllv(
      Buffer sendbuf,
      int[] sendcount,
      int[] sdispls,
      Datatype sendtype,
      Buffer recvbuf,
      int[] recvcount,
      int[] rdispls,
      Datatype recvtype) {
    return begin(
        () ->
            topology()
                .ineighborAlltoallv(
                    Views.spanning(sendbuf, 0, sendcount, sdispls, sendtype),
                    sendcount,
                    sdispls,
                    Views.spanning(recvbuf, 0, recvcount, rdispls, recvtype),
                    recvcount,
                    rdispls));
  }
}
