package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Storage.ARRAY;
import static dev.weft.mpi.programs.Storage.ints;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every non-blocking collective operation, against its blocking form. */
final class NonBlockingCases extends Conformance.Chapter {
  private record Forms(
      String name,
      int intoCount,
      Consumer<MpiBuffer> blocking,
      Function<MpiBuffer, Request> start) {}

  NonBlockingCases(Communicator comm) {
    super(comm);
  }

  public void allAreUnderWayAtOnceAndGiveWhatTheBlockingFormsGive() {
    for (int n : new int[] {0, 3, 5001}) {
      for (Storage storage : List.of(ARRAY, Storage.ALLOCATED)) {
        List<Forms> all = forms(storage, n);
        List<MpiBuffer> results =
            all.stream().map(forms -> storage.blank(forms.intoCount)).toList();
        List<Request> requests =
            IntStream.range(0, all.size())
                .mapToObj(i -> all.get(i).start.apply(results.get(i)))
                .toList();
        Request.awaitAll(requests.reversed());
        for (int i = 0; i < all.size(); i++) {
          MpiBuffer expected = storage.blank(all.get(i).intoCount);
          all.get(i).blocking.accept(expected);
          Expect.equal(
              new Object[] {all.get(i).name, Storage.read(results.get(i))},
              new Object[] {all.get(i).name, Storage.read(expected)});
        }
      }
    }
  }

  public void theGapsBetweenSharesMayChangeMeanwhile() {
    int[] into = new int[2 * size];
    Request gathering =
        comm.iallgatherv(
            ARRAY.of(1, _ -> rank), MpiBuffer.of(into), ints(size, _ -> 1), ints(size, r -> 2 * r));
    into[1] = 42;
    gathering.await();
    Expect.equal(into, ints(2 * size, i -> i == 1 ? 42 : i % 2 == 0 ? i / 2 : 0));
  }

  public void alltoallwGivesEachPairItsOwnDatatype() {
    MpiBuffer data = ARRAY.of(4 * size, i -> 100 * rank + i);
    Datatype everyOther = Datatype.vector(2, 1, 2, Datatype.INT);
    List<MpiBuffer> parts =
        IntStream.range(0, size)
            .mapToObj(r -> r % 2 == 0 ? data.as(everyOther, 4L * r, 1) : data.slice(4L * r, 2))
            .toList();
    int[][] into = new int[size][2];
    List<MpiBuffer> rows = Stream.of(into).map(MpiBuffer::of).toList();
    for (boolean blocking : new boolean[] {true, false}) {
      if (blocking) {
        comm.alltoallw(parts, rows);
      } else {
        comm.ialltoallw(parts, rows).await();
      }
      for (int r = 0; r < size; r++) {
        Expect.equal(into[r], new int[] {100 * r + 4 * rank, 100 * r + 4 * rank + 2 - rank % 2});
        into[r][1] = 0;
      }
    }
  }

  private List<Forms> forms(Storage storage, int n) {
    int root = size / 2;
    int[] counts = ints(size, r -> (r + 1) % 3 * n);
    int[] places = ints(size, r -> (size - 1 - r) * (2 * n + 1));
    int[] own = ints(size, _ -> counts[rank]);
    int room = size * (2 * n + 1);
    MpiBuffer one = storage.of(n, i -> i * size + rank);
    MpiBuffer share = storage.of(counts[rank], i -> i - rank);
    MpiBuffer each = storage.of(size * n, i -> i ^ rank);
    MpiBuffer wide = storage.of(room, i -> i + 7 * rank);
    Op last = Op.ofInt((_, b) -> b, false);
    return List.of(
        new Forms(
            "gather", size * n, b -> comm.gather(one, b, root), b -> comm.igather(one, b, root)),
        new Forms(
            "gatherv",
            room,
            b -> comm.gatherv(share, b, counts, places, root),
            b -> comm.igatherv(share, b, counts, places, root)),
        new Forms(
            "scatter", n, b -> comm.scatter(each, b, root), b -> comm.iscatter(each, b, root)),
        new Forms(
            "scatterv",
            counts[rank],
            b -> comm.scatterv(wide, counts, places, b, root),
            b -> comm.iscatterv(wide, counts, places, b, root)),
        new Forms("allgather", size * n, b -> comm.allgather(one, b), b -> comm.iallgather(one, b)),
        new Forms(
            "allgatherv",
            room,
            b -> comm.allgatherv(share, b, counts),
            b -> comm.iallgatherv(share, b, counts)),
        new Forms("alltoall", size * n, b -> comm.alltoall(each, b), b -> comm.ialltoall(each, b)),
        new Forms(
            "alltoallv",
            room,
            b -> comm.alltoallv(wide, counts, places, b, own, places),
            b -> comm.ialltoallv(wide, counts, places, b, own, places)),
        new Forms(
            "reduce",
            n,
            b -> comm.reduce(one, b, last, root),
            b -> comm.ireduce(one, b, last, root)),
        new Forms("scan", n, b -> comm.scan(one, b, Op.SUM), b -> comm.iscan(one, b, Op.SUM)),
        new Forms("exscan", n, b -> comm.exscan(one, b, last), b -> comm.iexscan(one, b, last)),
        new Forms(
            "reduceScatter",
            counts[rank],
            b -> comm.reduceScatter(wide, b, counts, Op.MAX),
            b -> comm.ireduceScatter(wide, b, counts, Op.MAX)),
        new Forms(
            "reduceScatterBlock",
            n,
            b -> comm.reduceScatterBlock(each, b, Op.SUM),
            b -> comm.ireduceScatterBlock(each, b, Op.SUM)));
  }
}
