package dev.weft.mpijava.programs;

import static dev.weft.mpijava.programs.Checks.refused;
import static dev.weft.mpijava.programs.Checks.same;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.naming.CompositeName;
import mpi.Cartcomm;
import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Op;
import mpi.Prequest;
import mpi.Request;
import mpi.Status;
import mpi.User_function;

/** MPJ Express's dialect, on three ranks. */
public final class MpjCases {
  private record Point(int x, List<String> names) implements Serializable {}

  private static final Intracomm WORLD = MPI.COMM_WORLD;

  private final int rank = WORLD.Rank();
  private final int next = (rank + 1) % 3;
  private final int previous = (rank + 2) % 3;

  private MpjCases() {}

  public static void main(String[] args) {
    same(MPI.Init(args), new String[] {"own"});
    same(args, new String[] {"" + WORLD.Rank(), "3", "smpdev", "own"});
    MpjCases cases = new MpjCases();
    cases.offsetsCountElementsAndAReceiveMayNameMoreThanFits();
    cases.longObjectsCrossInOrderWhileAllRanksSend();
    cases.aProbeCountsObjects();
    cases.aDerivedTypeChoosesObjects();
    cases.classesOfTheJdkThatAreNoValuesAreRefused();
    cases.objectsAreGatheredAndReducedInRankOrder();
    cases.aFunctionGetsAllItemsAtOnce();
    cases.markersSetTheBoundsOfEveryTypeBuiltOnThem();
    cases.objectsAndNumbersArePackedTogether();
    cases.aPersistentRequestSendsWhatTheBufferHoldsAtEachStart();
    cases.ranksThatAreLeftOutGetNull();
    cases.anyThreadMayCall();
    if (cases.rank == 0) {
      System.out.println("passed");
    }
    MPI.Finalize();
  }

  private void offsetsCountElementsAndAReceiveMayNameMoreThanFits() {
    int[] into = new int[4];
    Status status =
        WORLD.Sendrecv(
            new int[] {-1, rank, 7},
            1,
            2,
            MPI.INT,
            next,
            5,
            into,
            1,
            100,
            MPI.INT,
            MPI.ANY_SOURCE,
            MPI.ANY_SOURCE);
    same(into, new int[] {0, previous, 7, 0});
    same(new int[] {status.source, status.tag, status.count}, new int[] {previous, 5, 2});
    refused(MPI.ERR_RANK, "destination=3", () -> WORLD.Send(into, 0, 1, MPI.INT, 3, 0));
    refused(
        MPI.ERR_BUFFER, "needs MPI.OBJECT", () -> WORLD.Send(new int[1][1], 0, 1, MPI.INT, 0, 0));
    WORLD.Barrier();
  }

  private void longObjectsCrossInOrderWhileAllRanksSend() {
    double[][] rows = new double[2][];
    Request[] requests = {
      WORLD.Irecv(rows, 0, 1, MPI.OBJECT, previous, 1),
      WORLD.Irecv(rows, 1, 1, MPI.OBJECT, previous, 1)
    };
    WORLD.Send(new double[][] {new double[300_000 + rank]}, 0, 1, MPI.OBJECT, next, 1);
    WORLD.Send(new double[][] {new double[1000]}, 0, 1, MPI.OBJECT, next, 1);
    same(requests[1].Wait().Get_count(MPI.OBJECT), 1);
    same(Request.Waitany(requests).index, 0);
    same(new int[] {rows[0].length, rows[1].length}, new int[] {300_000 + previous, 1000});
  }

  private void aProbeCountsObjects() {
    Point[] sent = {new Point(rank, new ArrayList<>(List.of("a"))), null, new Point(9, List.of())};
    Request sending = WORLD.Isend(sent, 0, 3, MPI.OBJECT, next, 2);
    Point[] into = new Point[WORLD.Probe(previous, 2).Get_count(MPI.OBJECT)];
    WORLD.Recv(into, 0, into.length, MPI.OBJECT, previous, 2);
    sending.Wait();
    same(into, new Point[] {new Point(previous, List.of("a")), null, sent[2]});
  }

  private void aDerivedTypeChoosesObjects() {
    String[] words = rank == 0 ? new String[] {"a", "b", "c", "d"} : new String[4];
    WORLD.Bcast(words, 1, 1, Datatype.Vector(2, 1, 2, MPI.OBJECT), 0);
    same(
        words, rank == 0 ? new String[] {"a", "b", "c", "d"} : new String[] {null, "b", null, "d"});
  }

  private void classesOfTheJdkThatAreNoValuesAreRefused() {
    Object[] name = {new CompositeName()};
    refused(
        MPI.ERR_TYPE,
        "javax.naming.CompositeName",
        () -> WORLD.Allgather(name, 0, 1, MPI.OBJECT, new Object[3], 0, 1, MPI.OBJECT));
  }

  private void objectsAreGatheredAndReducedInRankOrder() {
    String[] own = {"r" + rank};
    String[] all = new String[4];
    WORLD.Allgatherv(
        own, 0, 1, MPI.OBJECT, all, 1, new int[] {1, 1, 1}, new int[] {2, 1, 0}, MPI.OBJECT);
    same(all, new String[] {null, "r2", "r1", "r0"});
    User_function join =
        new User_function() {
          @Override
          public void Call(Object in, int i, Object inOut, int j, int count, Datatype type) {
            ((String[]) inOut)[j] = ((String[]) in)[i] + ((String[]) inOut)[j];
          }
        };
    WORLD.Scan(own, 0, all, 0, 1, MPI.OBJECT, new Op(join, false));
    same(all[0], "r0r1r2".substring(0, 2 * rank + 2));
  }

  private void aFunctionGetsAllItemsAtOnce() {
    User_function addToLast =
        new User_function() {
          @Override
          public void Call(Object in, int i, Object inOut, int j, int count, Datatype type) {
            same(count, 100_000);
            ((long[]) inOut)[j + count - 1] += ((long[]) in)[i + count - 1];
          }
        };
    long[] values = new long[100_000];
    values[99_999] = rank + 1L;
    WORLD.Allreduce(values, 0, values, 0, values.length, MPI.LONG, new Op(addToLast, true));
    same(values[99_999], 6L);
  }

  private void markersSetTheBoundsOfEveryTypeBuiltOnThem() {
    Datatype marked =
        Datatype.Struct(
            new int[] {1, 2, 1}, new int[] {-1, 0, 5}, new Datatype[] {MPI.LB, MPI.DOUBLE, MPI.UB});
    Datatype outer =
        Datatype.Struct(new int[] {1, 1}, new int[] {0, 20}, new Datatype[] {marked, MPI.DOUBLE});
    same(new int[] {outer.Lb(), outer.Ub(), outer.Size()}, new int[] {-1, 5, 3});
  }

  private void objectsAndNumbersArePackedTogether() {
    mpjbuf.Buffer packed = new mpjbuf.Buffer(500);
    WORLD.Pack(
        new int[] {rank},
        0,
        1,
        MPI.INT,
        packed,
        WORLD.Pack(new String[] {"r" + rank}, 0, 1, MPI.OBJECT, packed, 0));
    WORLD.Bcast(packed, 0, 500, MPI.PACKED, 2);
    String[] word = new String[1];
    int[] number = new int[1];
    WORLD.Unpack(packed, WORLD.Unpack(packed, 0, word, 0, 1, MPI.OBJECT), number, 0, 1, MPI.INT);
    same(word[0] + number[0], "r22");
  }

  private void aPersistentRequestSendsWhatTheBufferHoldsAtEachStart() {
    int[] cells = new int[2];
    Prequest[] both = {
      WORLD.Recv_init(cells, 1, 1, MPI.INT, previous, 3),
      WORLD.Send_init(cells, 0, 1, MPI.INT, next, 3)
    };
    for (int round = 1; round <= 2; round++) {
      cells[0] = 10 * round + rank;
      Prequest.Startall(both);
      Request.Waitall(both);
      same(cells[1], 10 * round + previous);
    }
  }

  private void ranksThatAreLeftOutGetNull() {
    Cartcomm line = WORLD.Create_cart(new int[] {2}, new boolean[] {false}, false);
    same(line == null, rank == 2);
    if (line != null) {
      same(((Cartcomm) line.clone()).Shift(0, 1).rank_dest, rank == 0 ? 1 : MPI.PROC_NULL);
    }
    same(WORLD.Split(rank == 0 ? MPI.UNDEFINED : 0, 0) == null, rank == 0);
  }

  private void anyThreadMayCall() {
    int[] sum = new int[1];
    CompletableFuture.runAsync(
            () -> WORLD.Allreduce(new int[] {rank}, 0, sum, 0, 1, MPI.INT, MPI.SUM))
        .join();
    same(sum[0], 3);
  }
}
