package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiException;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A communicator of one group. A rank that is left out of a new one gets {@code null} from MPJ
 * Express's calls, and one that {@link #isNull} from Open MPI's. No topology reorders the ranks.
 */
@SuppressWarnings("DoNotCallSuggester") // programs must compile, even with a call that is left out
public class Intracomm extends MpjCollectiveCalls {
  Intracomm(@Nullable Communicator communicator) {
    super(communicator);
  }

  @Override
  Intracomm wrap(Communicator duplicate) {
    return new Intracomm(duplicate);
  }

  @Override
  public Intracomm dup() {
    return (Intracomm) super.dup();
  }

  @Override
  public Intracomm clone() {
    return dup();
  }

  @Override
  public Intracomm iDup() {
    return (Intracomm) super.iDup();
  }

  @Override
  public Intracomm dupWithInfo(Info info) {
    return (Intracomm) super.dupWithInfo(info);
  }

  private Intracomm part(Supplier<Communicator> make) {
    return child(new Intracomm(ask(make)));
  }

  public final Intracomm split(int colour, int key) {
    return part(() -> live().split(colour == MPI.UNDEFINED ? Mpi.UNDEFINED : colour, key));
  }

  public final Intracomm splitType(int splitType, int key, Info info) {
    if (splitType != TYPE_SHARED && splitType != MPI.UNDEFINED) {
      throw new MPIException(
          MPI.ERR_ARG, "splitType: splitType=" + splitType + " is not TYPE_SHARED");
    }
    return part(
        () -> {
          try (Communicator host = live().splitByHost()) {
            return host.split(splitType == TYPE_SHARED ? 0 : Mpi.UNDEFINED, key);
          }
        });
  }

  public final Intracomm create(Group group) {
    return part(() -> live().create(group.live()));
  }

  public final Intracomm createGroup(Group group, int tag) {
    return part(() -> live().createGroup(group.live(), tag));
  }

  /** Lays a topology on the first so many ranks, and gives the others null. */
  private @Nullable Communicator onFirst(int ranks, Function<Communicator, Communicator> lay) {
    if (ranks > getSize()) {
      throw new MPIException(
          MPI.ERR_ARG,
          "the topology has " + ranks + " ranks, but the communicator only " + getSize());
    }
    try {
      if (ranks == getSize()) {
        return lay.apply(live());
      }
      try (Communicator first = live().split(getRank() < ranks ? 0 : Mpi.UNDEFINED, 0)) {
        return first.isNull() ? null : lay.apply(first);
      }
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  private @Nullable Communicator grid(int[] dims, boolean[] periods) {
    return onFirst(
        CartComm.ranksOf(dims), comm -> comm.cartCreate(dims, Arrays.copyOf(periods, dims.length)));
  }

  private @Nullable Communicator graph(GraphParms graph) {
    return onFirst(
        graph.index.length,
        comm ->
            comm.graphCreate(
                IntStream.range(0, comm.size()).mapToObj(graph::neighbors).toArray(int[][]::new)));
  }

  public final CartComm createCart(int[] dims, boolean[] periods, boolean reorder) {
    return child(new CartComm(grid(dims, periods)));
  }

  public final GraphComm createGraph(int[] index, int[] edges, boolean reorder) {
    GraphParms graph = new GraphParms(index, edges);
    return child(new GraphComm(graph(graph), graph, null));
  }

  public final GraphComm createDistGraph(
      int[] sources, int[] degrees, int[] destinations, int[] weights, Info info, boolean reorder) {
    return distributed(
        ask(() -> DistGraphNeighbors.exchange(live(), sources, degrees, destinations, weights)));
  }

  public final GraphComm createDistGraph(
      int[] sources, int[] degrees, int[] destinations, Info info, boolean reorder) {
    return distributed(
        ask(() -> DistGraphNeighbors.exchange(live(), sources, degrees, destinations, null)));
  }

  public final GraphComm createDistGraphAdjacent(
      int[] sources,
      int[] sourceWeights,
      int[] destinations,
      int[] destWeights,
      Info info,
      boolean reorder) {
    return distributed(
        new DistGraphNeighbors(sources, sourceWeights, destinations, destWeights, true));
  }

  public final GraphComm createDistGraphAdjacent(
      int[] sources, int[] destinations, Info info, boolean reorder) {
    return distributed(
        new DistGraphNeighbors(
            sources, new int[sources.length], destinations, new int[destinations.length], false));
  }

  private GraphComm distributed(DistGraphNeighbors own) {
    return child(
        new GraphComm(
            ask(() -> live().distGraphCreateAdjacent(own.sources, own.destinations)), null, own));
  }

  public final void scan(Object sendbuf, Object recvbuf, int count, Datatype type, Op op) {
    run(
        () ->
            live()
                .scan(
                    operand(op, sendbuf, count, type),
                    operand(op, recvbuf, count, type),
                    op.on(type)));
  }

  public final Request iScan(Buffer sendbuf, Buffer recvbuf, int count, Datatype type, Op op) {
    return begin(
        () ->
            live()
                .iscan(
                    operand(op, sendbuf, count, type),
                    operand(op, recvbuf, count, type),
                    op.on(type)));
  }

  public final void scan(Object buf, int count, Datatype type, Op op) {
    scan(buf, buf, count, type, op);
  }

  public final Request iScan(Buffer buf, int count, Datatype type, Op op) {
    return iScan(buf, buf, count, type, op);
  }

  public final void exScan(Object sendbuf, Object recvbuf, int count, Datatype type, Op op) {
    run(
        () ->
            live()
                .exscan(
                    operand(op, sendbuf, count, type),
                    operand(op, recvbuf, count, type),
                    op.on(type)));
  }

  public final Request iExScan(Buffer sendbuf, Buffer recvbuf, int count, Datatype type, Op op) {
    return begin(
        () ->
            live()
                .iexscan(
                    operand(op, sendbuf, count, type),
                    operand(op, recvbuf, count, type),
                    op.on(type)));
  }

  public final void exScan(Object buf, int count, Datatype type, Op op) {
    exScan(buf, buf, count, type, op);
  }

  public final Request iExScan(Buffer buf, int count, Datatype type, Op op) {
    return iExScan(buf, buf, count, type, op);
  }

  /** Only ranks of this job can connect to it. */
  public static String openPort() {
    return MPIException.translating(Port::open);
  }

  public static String openPort(Info info) {
    return openPort();
  }

  public static void closePort(String name) {
    Port.close(name);
  }

  public final Intercomm accept(String port, int root) {
    return child(new Intercomm(ask(() -> Port.accept(live(), port, root))));
  }

  public final Intercomm accept(String port, Info info, int root) {
    return accept(port, root);
  }

  public final Intercomm connect(String port, int root) {
    return child(new Intercomm(ask(() -> Port.connect(live(), port, root))));
  }

  public final Intercomm connect(String port, Info info, int root) {
    return connect(port, root);
  }

  public static void publishName(String service, String port) {
    throw MPIException.leftOut("Intracomm.publishName");
  }

  public static void publishName(String service, Info info, String port) {
    throw MPIException.leftOut("Intracomm.publishName");
  }

  public static void unpublishName(String service, String port) {
    throw MPIException.leftOut("Intracomm.unpublishName");
  }

  public static void unpublishName(String service, Info info, String port) {
    throw MPIException.leftOut("Intracomm.unpublishName");
  }

  public static String lookupName(String service) {
    throw MPIException.leftOut("Intracomm.lookupName");
  }

  public static String lookupName(String service, Info info) {
    throw MPIException.leftOut("Intracomm.lookupName");
  }

  public final Intercomm spawn(
      String command, String[] argv, int maxprocs, Info info, int root, int[] errcodes) {
    throw MPIException.leftOut("Intracomm.spawn");
  }

  public final Intercomm spawnMultiple(
      String[] commands, String[][] argv, int[] maxprocs, Info[] info, int root, int[] errcodes) {
    throw MPIException.leftOut("Intracomm.spawnMultiple");
  }

  private static <C extends Comm> @Nullable C orNull(C made) {
    return made.isNull() ? null : made;
  }

  public final @Nullable Intracomm Split(int color, int key) {
    return orNull(split(color, key));
  }

  public final @Nullable Intracomm Create(Group group) {
    return orNull(create(group));
  }

  public final @Nullable Cartcomm Create_cart(int[] dims, boolean[] periods, boolean reorder) {
    return orNull(child(new Cartcomm(grid(dims, periods))));
  }

  public final @Nullable Graphcomm Create_graph(int[] index, int[] edges, boolean reorder) {
    GraphParms graph = new GraphParms(index, edges);
    return orNull(child(new Graphcomm(graph(graph), graph)));
  }
}
