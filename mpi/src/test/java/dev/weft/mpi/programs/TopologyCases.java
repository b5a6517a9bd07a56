package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Storage.ARRAY;
import static dev.weft.mpi.programs.Storage.ints;

import dev.weft.mpi.CartesianCommunicator;
import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.GraphCommunicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Request;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Graphs, and the collective operations among neighbors. */
final class TopologyCases extends Conformance.Chapter {
  TopologyCases(Communicator comm) {
    super(comm);
  }

  /** The first two dimensions have one rank as the neighbor on both sides, or none. */
  public void whatIsSentDownAGridArrivesFromAbove() {
    try (CartesianCommunicator grid =
        comm.cartCreate(new int[] {1, 1, 0}, new boolean[] {true, false, true})) {
      int[] neighbors = {rank, rank, Mpi.PROC_NULL, Mpi.PROC_NULL, previous, next};
      Expect.equal(grid.sources(), neighbors);
      Request wildcard = grid.irecv(ARRAY.blank(1), Mpi.ANY_SOURCE, Mpi.ANY_TAG);
      for (int n : new int[] {1, 6000}) {
        MpiBuffer data = Storage.pick(n).of(6 * n, i -> 10 * rank + i / n);
        MpiBuffer first = ARRAY.blank(6 * n);
        MpiBuffer second = Storage.ALLOCATED.blank(6 * n);
        Request started = grid.ineighborAlltoall(data, first);
        grid.neighborAllgather(data.slice(0, n), second);
        started.await();
        Storage.expect(first, i -> neighbors[i / n] < 0 ? -1 : 10 * neighbors[i / n] + (i / n ^ 1));
        Storage.expect(second, i -> neighbors[i / n] < 0 ? -1 : 10 * neighbors[i / n]);
      }
      wildcard.cancel();
      Expect.that(wildcard.await().cancelled(), "no receive of the program gets such a message");
    }
  }

  public void aHaloIsExchangedWithinOneArray() {
    try (CartesianCommunicator line = comm.cartCreate(new int[1], new boolean[1])) {
      IntUnaryOperator expected =
          i ->
              i % 4 == 0
                  ? (rank == 0 ? -1 : rank - 1)
                  : i % 4 == 3 ? (next == 0 ? -1 : next) : rank;
      MpiBuffer cells = ARRAY.of(12, i -> i % 4 == 0 || i % 4 == 3 ? -1 : rank);
      Datatype column = Datatype.vector(3, 1, 4, Datatype.INT);
      line.neighborAlltoallw(
          List.of(cells.as(column, 1, 1), cells.as(column, 2, 1)),
          List.of(cells.as(column, 0, 1), cells.as(column, 3, 1)));
      Storage.expect(cells, expected);
      MpiBuffer row = ARRAY.of(4, i -> i == 0 || i == 3 ? -1 : rank);
      int[] ones = {1, 1};
      line.ineighborAlltoallv(row, ones, new int[] {1, 2}, row, ones, new int[] {0, 3}).await();
      Storage.expect(row, expected);
    }
  }

  public void anyRankMayNameTheEdgesOfAGraph() {
    int edges = rank == 0 ? size : 0;
    try (GraphCommunicator star =
            comm.distGraphCreate(ints(edges, r -> r), ints(edges, _ -> size - 1));
        GraphCommunicator twin = star.dup()) {
      int sources = rank == size - 1 ? size : 0;
      Expect.equal(
          new Object[] {twin.sources(), twin.destinations()},
          new Object[] {ints(sources, r -> r), new int[] {size - 1}});
      MpiBuffer into = ARRAY.blank(sources * (sources - 1) / 2);
      twin.neighborAllgatherv(ARRAY.of(rank, _ -> rank), into, ints(sources, r -> r), null);
      Expect.equal(
          Storage.read(into),
          IntStream.range(0, sources).flatMap(r -> IntStream.range(0, r).map(_ -> r)).toArray());
    }
  }

  public void neighborsThatDisagreeOnACountAreTold() {
    int[][] ring =
        IntStream.range(0, size)
            .mapToObj(r -> new int[] {(r + size - 1) % size, (r + 1) % size})
            .toArray(int[][]::new);
    try (GraphCommunicator graph = comm.graphCreate(ring)) {
      MpiBuffer whole = Storage.ALLOCATED.blank(30_000);
      Expect.refused(
          "neighborAllgather: the ranks disagree on the count",
          () -> graph.neighborAllgather(ARRAY.of(20_000, _ -> 1), whole.slice(0, 4)));
      Storage.expect(whole.slice(4, 29_996), _ -> -1);
    }
  }
}
