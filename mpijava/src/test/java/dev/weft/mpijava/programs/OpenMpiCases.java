package dev.weft.mpijava.programs;

import static dev.weft.mpijava.programs.Checks.refused;
import static dev.weft.mpijava.programs.Checks.same;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import mpi.CartComm;
import mpi.DistGraphNeighbors;
import mpi.DoubleInt;
import mpi.File;
import mpi.Intercomm;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;
import mpi.Struct;
import mpi.Win;

/** Open MPI's dialect, on three ranks. The argument names a file to write. */
public final class OpenMpiCases {
  private static final class Particle extends Struct {
    private final int id = addInt();
    private final int place = setOffset(8).addDouble(2);

    @Override
    protected Fields newData() {
      return new Fields();
    }

    private final class Fields extends Struct.Data {
      void set(int value) {
        putInt(id, value);
        putDouble(place, 1, value / 2.0);
      }

      String text() {
        return getInt(id) + " " + getDouble(place, 1);
      }
    }
  }

  private static final Intracomm WORLD = MPI.COMM_WORLD;

  private final int rank = WORLD.getRank();
  private final int next = (rank + 1) % 3;
  private final int previous = (rank + 2) % 3;

  private OpenMpiCases() {}

  public static void main(String[] args) {
    same(MPI.Init(args), args);
    same(MPI.queryThread(), MPI.THREAD_FUNNELED);
    OpenMpiCases cases = new OpenMpiCases();
    cases.aBufferCountsFromItsStartWhateverItsPosition();
    cases.formsWithOneBufferWorkInPlace();
    cases.pairsAndComplexNumbersAreReduced();
    cases.structsTravel();
    cases.aMessageThatEndsInsideAnElementHasNoCountOfElements();
    cases.aWindowCountsInTheTargetsUnit();
    cases.ranksWriteOneFile(args[0]);
    cases.topologiesKnowTheirNeighbors();
    cases.twoGroupsReduceEachOthersData();
    cases.twoGroupsMeetAtAPort();
    cases.aCallThatIsLeftOutThrowsWithItsName();
    if (cases.rank == 0) {
      System.out.println("passed");
    }
    MPI.Finalize();
  }

  private void aBufferCountsFromItsStartWhateverItsPosition() {
    DoubleBuffer sent = MPI.newDoubleBuffer(2).put(rank).put(0.5);
    DoubleBuffer into = MPI.newDoubleBuffer(3);
    Request[] requests = {
      WORLD.iRecv(MPI.slice(into, 1), 2, MPI.DOUBLE, previous, 0),
      WORLD.iSend(sent, 2, MPI.DOUBLE, next, 0)
    };
    same(Request.waitAllStatus(requests)[0].getCount(MPI.DOUBLE), 2);
    same(into, DoubleBuffer.wrap(new double[] {0, previous, 0.5}));
    same(Request.waitAny(requests), MPI.UNDEFINED);
  }

  private void formsWithOneBufferWorkInPlace() {
    int[] all = new int[3];
    all[rank] = rank + 1;
    WORLD.allGather(all, 1, MPI.INT);
    same(all, new int[] {1, 2, 3});
    WORLD.reduceScatterBlock(all, 1, MPI.INT, MPI.SUM);
    same(all[0], 3 * (rank + 1));
  }

  private void pairsAndComplexNumbersAreReduced() {
    ByteBuffer pairs = MPI.newByteBuffer(2 * MPI.doubleInt.getExtent());
    DoubleInt.Data second = MPI.doubleInt.getData(pairs, 1);
    second.putValue(rank == 0 ? 1 : 2.5);
    second.putIndex(rank);
    WORLD.allReduce(pairs, 2, MPI.DOUBLE_INT, MPI.MAXLOC);
    same(second.getValue() + " at " + second.getIndex(), "2.5 at 1");
    float[] complex = {1, 1};
    WORLD.allReduce(complex, 1, MPI.FLOAT_COMPLEX, MPI.PROD);
    same(complex, new float[] {-2, 2});
  }

  private void structsTravel() {
    Particle particle = new Particle();
    byte[] bytes = new byte[2 * particle.getExtent()];
    Particle.Fields last = particle.getData(bytes, 1);
    last.set(rank + 2);
    WORLD.bcast(bytes, 2, particle.getType(), 1);
    same(last.text(), "3 1.5");
  }

  private void aMessageThatEndsInsideAnElementHasNoCountOfElements() {
    same(elementsOfDoubleInt(8 + 4 + 8), 3);
    same(elementsOfDoubleInt(8 + 4 + 5), MPI.UNDEFINED);
  }

  private int elementsOfDoubleInt(int bytes) {
    return WORLD
        .sendRecv(
            new byte[bytes], bytes, MPI.BYTE, next, 0, new byte[32], 2, MPI.DOUBLE_INT, previous, 0)
        .getElements(MPI.DOUBLE_INT);
  }

  private void aWindowCountsInTheTargetsUnit() {
    IntBuffer cells = MPI.newIntBuffer(4);
    Win window = new Win(cells, 4, rank + 1, MPI.INFO_NULL, WORLD);
    window.fence(0);
    window.accumulate(MPI.newIntBuffer(1).put(0, 7), 1, MPI.INT, next, 1, 1, MPI.INT, MPI.SUM);
    window.fence(0);
    same(cells.get(rank + 1), 7);
    window.free();
  }

  private void ranksWriteOneFile(String path) {
    File file = new File(WORLD, path, MPI.MODE_CREATE | MPI.MODE_RDWR);
    file.setView(0, MPI.INT, MPI.INT, "native");
    file.writeAtAll(rank, new int[] {rank + 5}, 1, MPI.INT);
    file.sync();
    file.seek(-2, MPI.SEEK_END);
    int[] read = new int[3];
    same(file.read(read, 3, MPI.INT).getCount(MPI.INT), 2);
    same(read, new int[] {6, 7, 0});
    file.close();
  }

  private void topologiesKnowTheirNeighbors() {
    CartComm ring = WORLD.createCart(new int[] {3}, new boolean[] {true}, true);
    int[] neighbors = new int[2];
    ring.neighborAllGather(new int[] {rank}, 1, MPI.INT, neighbors, 1, MPI.INT);
    same(neighbors, new int[] {previous, next});
    DistGraphNeighbors edges =
        WORLD
            .createDistGraph(
                new int[] {next},
                new int[] {1},
                new int[] {previous},
                new int[] {rank},
                MPI.INFO_NULL,
                false)
            .getDistGraphNeighbors();
    same(
        new int[] {edges.getDestination(0), edges.getDestinationWeight(0)},
        new int[] {next, previous});
  }

  private void twoGroupsReduceEachOthersData() {
    Intercomm both = WORLD.createIntercomm(WORLD.split(rank / 2, 0), 0, rank < 2 ? 2 : 0, 9);
    int[] sum = new int[1];
    both.allReduce(new int[] {rank + 10}, sum, 1, MPI.INT, MPI.SUM);
    same(sum[0], rank < 2 ? 12 : 21);
    same(WORLD.split(MPI.UNDEFINED, 0).isNull(), true);
  }

  private void twoGroupsMeetAtAPort() {
    char[] port = new char[MPI.MAX_PORT_NAME];
    if (rank == 1) {
      String name = Intracomm.openPort();
      name.getChars(0, name.length(), port, 0);
    }
    WORLD.bcast(port, port.length, MPI.CHAR, 1);
    Intracomm own = WORLD.split(rank / 2, 0);
    Intercomm both = rank < 2 ? own.accept(new String(port), 1) : own.connect(new String(port), 0);
    same(both.getRemoteSize(), rank < 2 ? 1 : 2);
    both.disconnect();
  }

  private void aCallThatIsLeftOutThrowsWithItsName() {
    refused(
        MPI.ERR_UNSUPPORTED_OPERATION,
        "Intracomm.spawn",
        () -> WORLD.spawn("x", new String[0], 1, MPI.INFO_NULL, 0, new int[1]));
  }
}
