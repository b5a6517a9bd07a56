package dev.weft.mpi.programs;

import static dev.weft.mpi.Datatype.INT;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiFile;
import dev.weft.mpi.MpiFile.Mode;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import dev.weft.mpi.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Buffers on a GPU, real or mocked, in every kind of operation. */
final class GpuCases extends Conformance.Chapter {
  /** On either side of where MPIs and the native engine change their way. */
  private static final int[] COUNTS = {0, 1, 2, 100, 5000, 300_000};

  GpuCases(Communicator comm) {
    super(comm);
  }

  private static int[] values(int count, IntUnaryOperator value) {
    return IntStream.range(0, count).map(value).toArray();
  }

  private static int[] dataOf(int rank, int count) {
    return values(count, i -> 7 * i + rank + 1);
  }

  private static MpiBuffer onGpu(int[] values) {
    MpiBuffer buffer = room(values.length);
    buffer.copyFrom(MpiBuffer.of(values));
    return buffer;
  }

  private static MpiBuffer room(int count) {
    return MpiBuffer.allocateOnGpu(INT, count);
  }

  private static void holds(MpiBuffer buffer, int[] expected) {
    int[] found = new int[(int) (buffer.byteSize() / Integer.BYTES)];
    MpiBuffer.of(found).copyFrom(buffer);
    Expect.equal(found, expected);
  }

  public void newMemoryHoldsZerosAndCopiesGoEveryWay() {
    int count = 1_200_000;
    try (MpiBuffer first = onGpu(dataOf(rank, count));
        MpiBuffer second = room(count);
        MpiBuffer host = MpiBuffer.allocate(INT, count)) {
      Expect.equal(first.kind(), MpiBuffer.Kind.GPU);
      holds(second, new int[count]);
      host.copyFrom(first);
      second.copyFrom(host);
      holds(second, dataOf(rank, count));
      second.slice(1, 3).copyFrom(first.slice(0, 3));
      holds(second.slice(0, 5), values(5, i -> 7 * (i == 4 ? 4 : Math.max(0, i - 1)) + rank + 1));
    }
  }

  public void anAddressFromElsewhereIsAViewThatWeftDoesNotFree() {
    try (MpiBuffer owner = onGpu(dataOf(rank, 10))) {
      MpiBuffer view = MpiBuffer.ofGpu(owner.slice(5, 5).gpuAddress(), INT, 5);
      Request receive = comm.irecv(view, previous, 0);
      comm.send(owner.slice(0, 5), next, 0);
      receive.await();
      view.close();
      holds(owner.slice(5, 5), dataOf(previous, 5));
    }
  }

  public void misuseIsRefused() {
    MpiBuffer buffer = room(4);
    long address = buffer.gpuAddress();
    try (MpiBuffer host = MpiBuffer.allocate(INT, 5)) {
      Expect.refused("segment: the buffer lies on a GPU", buffer::segment);
      Expect.refused("gpuAddress: the buffer has kind=ALLOCATED", host::gpuAddress);
      Expect.refused("copyFrom: this buffer has count=4", () -> buffer.copyFrom(host));
      Expect.refused(
          "MpiBuffer.ofGpu: address=0x", () -> MpiBuffer.ofGpu(host.segment().address(), INT, 1));
    }
    Expect.refused("MpiBuffer.ofGpu: needs 20 bytes", () -> MpiBuffer.ofGpu(address, INT, 5));
    Expect.refused(
        "MpiBuffer.allocateOnGpu: cuMemAlloc failed: CUDA_ERROR_OUT_OF_MEMORY",
        () -> MpiBuffer.allocateOnGpu(INT, 1L << 42));
    buffer.close();
    Expect.refused("send: data is closed", () -> comm.send(buffer, next, 0));
    Expect.refused("gpuAddress: this buffer is closed", buffer::gpuAddress);
  }

  public void messagesArriveInEveryKindOfReceive() {
    for (int count : COUNTS) {
      for (int kind = 0; kind < 4; kind++) {
        try (MpiBuffer data = onGpu(dataOf(rank + kind, count));
            MpiBuffer into = room(count + 1)) {
          if (kind == 0) {
            comm.sendrecv(data, next, 0, into, previous, 0);
          } else {
            Request receive = kind == 1 ? comm.irecv(into, previous, 0) : null;
            Request send = comm.isend(data, next, 0);
            switch (kind) {
              case 1 -> receive.await();
              case 2 -> Expect.equal(comm.recv(into, Mpi.ANY_SOURCE, 0).count(), count);
              default -> comm.mprobe(previous, 0).mrecv(into);
            }
            send.await();
          }
          holds(into, Arrays.copyOf(dataOf(previous + kind, count), count + 1));
        }
      }
    }
  }

  public void aGpuAndTheHostExchangeMessages() {
    for (int count : COUNTS) {
      try (MpiBuffer buffer = room(count)) {
        int[] back = new int[count];
        comm.sendrecv(MpiBuffer.of(dataOf(rank, count)), next, 0, buffer, previous, 0);
        comm.sendrecv(buffer, previous, 1, MpiBuffer.of(back), next, 1);
        Expect.equal(back, dataOf(rank, count));
      }
    }
  }

  public void aBufferMayBeClosedUnderItsSend() {
    int[] into = new int[300_000];
    MpiBuffer data = onGpu(dataOf(rank, into.length));
    Request send = comm.isend(data, next, 0);
    data.close();
    comm.recv(MpiBuffer.of(into), previous, 0);
    send.await();
    Expect.equal(into, dataOf(previous, into.length));
  }

  public void tooLongAMessageWritesNothingOutsideTheBuffer() {
    for (int count : new int[] {10, 100_000}) {
      try (MpiBuffer data = onGpu(dataOf(rank, 2 * count));
          MpiBuffer all = room(2 * count)) {
        Request send = comm.isend(data, next, 0);
        Expect.refused("recv: the message from", () -> comm.recv(all.slice(0, count), previous, 0));
        send.await();
        holds(all.slice(count, count), new int[count]);
      }
    }
  }

  public void aColumnTravelsAndItsGapsStay() {
    int rows = 2000;
    Datatype column = Datatype.vector(rows, 1, 3, INT);
    try (MpiBuffer matrix = onGpu(dataOf(rank, 3 * rows))) {
      comm.sendrecv(matrix.as(column, 0, 1), next, 0, matrix.as(column, 2, 1), previous, 0);
      holds(
          matrix,
          values(3 * rows, i -> i % 3 == 2 ? 7 * (i - 2) + previous + 1 : 7 * i + rank + 1));
      holds(matrix.as(Datatype.vector(2, 1, -3, INT), 3, 1), new int[] {rank + 22, rank + 1});
    }
  }

  public void collectivesMoveData() {
    for (int count : COUNTS) {
      int[] joined = values(count * size, i -> 7 * (i % count) + i / count + 1);
      int[] counts = values(size, _ -> count);
      int root = size - 1;
      List<Move> gathers =
          List.of(
              comm::allgather,
              (data, into) -> comm.iallgather(data, into).await(),
              (data, into) -> comm.allgatherv(data, into, counts),
              (data, into) -> {
                comm.gather(data, into, root);
                comm.bcast(into, root);
              },
              (data, into) -> {
                comm.gatherv(data, into, counts, root);
                comm.ibcast(into, root).await();
              });
      gathers.forEach(move -> check(move, dataOf(rank, count), joined));
      int[] rootsData = rank == root ? joined : new int[joined.length];
      check((data, into) -> comm.scatter(data, into, root), rootsData, dataOf(rank, count));
      check(
          (data, into) -> comm.scatterv(data, counts, into, root), rootsData, dataOf(rank, count));
      int[] sent = values(count * size, i -> joined[i] + 1000 * rank);
      int[] received = values(count * size, i -> 7 * (i % count) + rank + 1 + 1000 * (i / count));
      check(comm::alltoall, sent, received);
      check((data, into) -> comm.alltoallv(data, counts, into, counts), sent, received);
    }
  }

  public void reductionsCombineData() {
    for (Op op : List.of(Op.SUM, Op.ofInt(Integer::sum, true))) {
      for (int count : COUNTS) {
        int[] own = dataOf(rank, count);
        int[] sum = sumBelow(size, count);
        check((data, into) -> comm.allreduce(data, into, op), own, sum);
        check((data, into) -> comm.iallreduce(data, into, op).await(), own, sum);
        check((data, into) -> comm.scan(data, into, op), own, sumBelow(rank + 1, count));
        int root = size - 1;
        check(
            (data, into) -> comm.reduce(data, into, op, root),
            own,
            rank == root ? sum : new int[count]);
        check(
            (data, into) -> comm.reduceScatterBlock(data, into, op),
            values(count * size, i -> own[i % count]),
            sum);
        try (MpiBuffer first = onGpu(own);
            MpiBuffer second = onGpu(own)) {
          comm.allreduce(first, first, op);
          holds(first, sum);
          comm.reduce(second, second, op, root);
          holds(second, rank == root ? sum : own);
        }
      }
    }
  }

  private static int[] sumBelow(int ranks, int count) {
    return values(count, i -> 7 * i * ranks + ranks * (ranks + 1) / 2);
  }

  private interface Move {
    void run(MpiBuffer data, MpiBuffer into);
  }

  private static void check(Move move, int[] sent, int[] expected) {
    try (MpiBuffer data = onGpu(sent);
        MpiBuffer into = room(expected.length)) {
      move.run(data, into);
      holds(into, expected);
    }
  }

  public void aWindowLiesOnAGpuAndSoDoesItsOrigin() {
    try (MpiBuffer exposed = room(100);
        MpiBuffer data = onGpu(dataOf(rank, 100));
        MpiBuffer back = room(100);
        Window window = Window.create(comm, exposed)) {
      window.fence();
      window.put(data, next, 0);
      window.fence();
      holds(exposed, dataOf(previous, 100));
      window.get(back, next, 0);
      window.fence();
      holds(back, dataOf(rank, 100));
    }
  }

  public void aFileIsWrittenFromAGpuAndReadIntoIt() throws IOException {
    Path path = Files.createTempFile("weft-gpu", "");
    try (MpiFile file = MpiFile.open(Mpi.self(), path, Mode.RDWR)) {
      check(
          (data, into) -> {
            file.writeAtAll(0, data);
            file.readAt(0, into);
          },
          dataOf(rank, 5000),
          dataOf(rank, 5000));
    } finally {
      Files.delete(path);
    }
  }
}
