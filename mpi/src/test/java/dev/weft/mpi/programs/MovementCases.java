package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Storage.ALLOCATED;
import static dev.weft.mpi.programs.Storage.ARRAY;
import static dev.weft.mpi.programs.Storage.expect;
import static dev.weft.mpi.programs.Storage.ints;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** The collective operations that only move data. */
final class MovementCases extends Conformance.Chapter {
  private final int root = size / 2;

  MovementCases(Communicator comm) {
    super(comm);
  }

  public void nobodyLeavesABarrierBeforeAllHaveEntered() {
    Request barrier = rank == root ? null : comm.ibarrier();
    Expect.that(barrier == null || !barrier.test(), "the barrier waits for the root");
    // The root enters only when all others have made that test.
    for (int i = 1; rank == root && i < size; i++) {
      comm.recv(ARRAY.blank(0), Mpi.ANY_SOURCE, 0);
    }
    if (barrier == null) {
      barrier = comm.ibarrier();
    } else {
      comm.send(ARRAY.blank(0), root, 0);
    }
    barrier.await();
  }

  public void bcastReachesAllFromEveryRoot() {
    for (int from = 0; from < size; from++) {
      int[] value = {rank};
      comm.bcast(MpiBuffer.of(value), from);
      Expect.equal(value[0], from);
    }
    eachShape(
        (storage, count) -> {
          MpiBuffer data = storage.of(count, i -> i + rank);
          comm.bcast(data, root);
          expect(data, i -> i + root);
        });
  }

  public void nonBlockingOperationsOverlapAndCompleteInAnyOrder() {
    MpiBuffer first = ARRAY.of(20_000, i -> i + rank);
    MpiBuffer second = ALLOCATED.of(3, _ -> rank);
    MpiBuffer sum = ALLOCATED.of(20_000, i -> i);
    MpiBuffer greatest = ARRAY.blank(1);
    List<Request> requests =
        List.of(
            comm.ibcast(first, 0),
            comm.iallreduce(sum, sum, Op.ofInt(Integer::sum, true)),
            comm.ibarrier(),
            comm.iallreduce(ARRAY.of(1, _ -> rank), greatest, Op.ofInt(Math::max, true)),
            comm.ibcast(second, size - 1));
    Expect.equal(comm.allreduce(1, Op.SUM), size);
    Request.awaitAll(requests.reversed());
    expect(first, i -> i);
    expect(second, _ -> size - 1);
    expect(sum, i -> i * size);
    expect(greatest, _ -> size - 1);
  }

  public void aNonBlockingBroadcastCarriesAnyLength() {
    for (int count : new int[] {0, 255, 256, 257, 70_001}) {
      MpiBuffer data = Storage.pick(count).of(count, i -> rank == 0 ? i : -1);
      comm.ibcast(data, 0).await();
      expect(data, i -> i);
    }
  }

  public void gatherScatterAndAllgatherKeepRankOrder() {
    eachShape(
        (storage, count) -> {
          MpiBuffer mine = storage.of(count, i -> rank * count + i);
          MpiBuffer all = rank == root ? storage.blank(size * count) : null;
          comm.gather(mine, all, root);
          if (all != null) {
            expect(all, i -> i);
          }
          MpiBuffer back = storage.blank(count);
          comm.scatter(all, back, root);
          expect(back, i -> rank * count + i);
          MpiBuffer everywhere = storage.blank(size * count);
          comm.allgather(mine, everywhere);
          expect(everywhere, i -> i);
        });
  }

  public void aRanksOwnSliceIsInPlace() {
    eachShape(
        (storage, count) -> {
          MpiBuffer all = storage.of(size * count, i -> i / count == rank ? i : -1);
          MpiBuffer own = all.slice((long) rank * count, count);
          comm.gather(own, all, root);
          expect(all, i -> rank == root || i / count == rank ? i : -1);
          comm.scatter(all, own, root);
          comm.allgather(own, all);
          expect(all, i -> i);
        });
  }

  public void sharesOfAnyLengthFollowEachOther() {
    eachShape(
        (storage, unit) -> {
          int[] counts = ints(size, r -> (r + 1) % 3 * unit);
          int start = Arrays.stream(counts, 0, rank).sum();
          int total = Arrays.stream(counts).sum();
          MpiBuffer mine = storage.of(counts[rank], i -> start + i);
          MpiBuffer all = storage.blank(total + 1);
          comm.gatherv(mine, all, rank == root ? counts : null, root);
          expect(all, i -> rank == root && i < total ? i : -1);
          MpiBuffer back = storage.blank(counts[rank]);
          comm.scatterv(all, counts, back, root);
          expect(back, i -> start + i);
          comm.allgatherv(mine, all, counts);
          expect(all, i -> i < total ? i : -1);
        });
  }

  public void displacementsPlaceSharesAndLeaveTheGaps() {
    int[] counts = ints(size, _ -> 1);
    int[] places = ints(size, r -> 2 * (size - 1 - r));
    for (Storage storage : Storage.values()) {
      MpiBuffer mine = storage.of(1, _ -> rank);
      MpiBuffer gathered = storage.blank(2 * size);
      comm.gatherv(mine, gathered, counts, places, root);
      expect(gathered, i -> rank == root && i % 2 == 0 ? size - 1 - i / 2 : -1);
      MpiBuffer back = storage.blank(1);
      comm.scatterv(gathered, counts, places, back, root);
      expect(back, _ -> rank);
      MpiBuffer all = storage.blank(2 * size);
      comm.allgatherv(mine, all, counts, places);
      expect(all, i -> i % 2 == 0 ? size - 1 - i / 2 : -1);
      MpiBuffer exchanged = storage.blank(2 * size);
      comm.alltoallv(all, counts, places, exchanged, counts, places);
      expect(exchanged, i -> i % 2 == 0 ? rank : -1);
    }
  }

  public void alltoallTransposesAlsoInPlace() {
    eachShape(
        (storage, count) -> {
          MpiBuffer data = storage.of(size * count, i -> rank * size * count + i);
          MpiBuffer into = storage.blank(size * count);
          comm.alltoall(data, into);
          expect(into, i -> (i / count * size + rank) * count + i % count);
          comm.alltoall(into, into);
          Expect.equal(Storage.read(into), Storage.read(data));
        });
  }

  public void alltoallvMovesSharesOfAnyLength() {
    eachShape(
        (storage, unit) -> {
          int[] sendCounts = ints(size, to -> (rank + 2 * to + 1) % 3 * unit);
          int[] recvCounts = ints(size, from -> (from + 2 * rank + 1) % 3 * unit);
          MpiBuffer data = storage.of(runs(sendCounts, rank * size, 1));
          MpiBuffer into = storage.blank(Arrays.stream(recvCounts).sum());
          comm.alltoallv(data, sendCounts, into, recvCounts);
          Expect.equal(Storage.read(into), runs(recvCounts, rank, size));
        });
  }

  /** {@code counts[r]} times the value {@code first + r * step}, for each rank. */
  private int[] runs(int[] counts, int first, int step) {
    return IntStream.range(0, size)
        .flatMap(r -> IntStream.range(0, counts[r]).map(_ -> first + r * step))
        .toArray();
  }

  private static void eachShape(ObjIntConsumer<Storage> check) {
    for (Storage storage : List.of(ARRAY, ALLOCATED)) {
      for (int count : new int[] {0, 3, 5000}) {
        check.accept(storage, count);
      }
    }
  }
}
