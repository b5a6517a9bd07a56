package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Expect.refused;
import static dev.weft.mpi.programs.Storage.ARRAY;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiFile;
import dev.weft.mpi.MpiFile.Mode;
import dev.weft.mpi.Request;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** Files, in the folder that the property {@code java.io.tmpdir} names. All hosts must see it. */
final class FileCases extends Conformance.Chapter {
  private final Path path;

  FileCases(Communicator comm) {
    super(comm);
    path =
        Path.of(
            System.getProperty("java.io.tmpdir"),
            "weft: file " + comm.bcast(new Random().nextLong(), 0));
  }

  public void viewsPutEachRanksColumnsInPlace() throws IOException {
    int rows = 50;
    Datatype block =
        Datatype.subarray(
            new int[] {rows, 2 * size}, new int[] {rows, 2}, new int[] {0, 2 * rank}, Datatype.INT);
    IntUnaryOperator own = i -> i / 2 * 2 * size + 2 * rank + i % 2;
    try (MpiFile file =
        MpiFile.open(
            comm, path, Map.of("no_such_hint", "1"), Mode.CREATE, Mode.EXCL, Mode.WRONLY)) {
      file.setView(8, Datatype.INT, block);
      file.writeAll(ARRAY.of(rows, own));
      file.write(Storage.ALLOCATED.of(rows, i -> own.applyAsInt(rows + i)));
      Expect.equal(
          List.of(file.position(), file.byteOffset(3)),
          List.of(2L * rows, 8 + 4L * own.applyAsInt(3)));
    }
    comm.barrier();
    int[] written = new int[2 * rows * size];
    ByteBuffer.wrap(Files.readAllBytes(path))
        .position(8)
        .order(ByteOrder.nativeOrder())
        .asIntBuffer()
        .get(written);
    Expect.equal(written, Storage.ints(written.length, i -> i));
    try (MpiFile file = MpiFile.open(comm, path, Mode.RDONLY, Mode.DELETE_ON_CLOSE)) {
      file.setView(8, Datatype.INT, block);
      MpiBuffer into = ARRAY.blank(2 * rows);
      Expect.equal(file.readAtAll(3, into).count(), 2L * rows - 3);
      Storage.expect(into, i -> i < 2 * rows - 3 ? own.applyAsInt(i + 3) : -1);
      Thread.currentThread().interrupt();
      List<Request> reads = List.of(file.ireadAt(0, into));
      Expect.that(Thread.interrupted(), "the interrupt is kept");
      Expect.equal(List.of(Request.awaitAny(reads), Request.awaitAny(reads)), List.of(0, -1));
      file.seek(file.end() - 1);
      Expect.equal(
          List.of(file.iread(into).await().count(), file.readAll(into).count()), List.of(1L, 0L));
    }
  }

  public void theSharedPointerOrdersOrInterleavesButLosesNothing() {
    try (MpiFile file = scratch()) {
      file.setView(0, Datatype.INT, Datatype.INT);
      int start = rank * (rank + 1) / 2;
      int ordered = size * (size + 1) / 2;
      file.writeOrdered(ARRAY.of(rank + 1, i -> start + i));
      for (int i = 0; i < 5; i++) {
        file.writeShared(MpiBuffer.of(new int[] {ordered + 5 * rank + i}));
      }
      file.sync();
      Expect.equal(file.positionShared(), ordered + 5L * size);
      int[] all = new int[ordered + 5 * size];
      file.readAt(0, MpiBuffer.of(all));
      Arrays.sort(all, ordered, all.length);
      Expect.equal(all, Storage.ints(all.length, i -> i));
      file.seekShared(0);
      MpiBuffer own = ARRAY.blank(rank + 1);
      file.readOrdered(own);
      Storage.expect(own, i -> start + i);
      Expect.equal(file.readShared(ARRAY.blank(5)).count(), 5);
    }
  }

  public void sizeAtomicityAndAppendingAreCollective() {
    try (MpiFile file = scratch()) {
      file.setAtomicity(true);
      file.writeAt(0, ARRAY.of(100_000, _ -> rank));
      file.sync();
      MpiBuffer into = ARRAY.blank(100_000);
      file.readAt(0, into);
      Expect.equal(Arrays.stream(Storage.read(into)).distinct().count(), 1);
      file.setAtomicity(false);
      file.setSize(10);
      Expect.equal(file.size(), 10);
      file.preallocate(20);
      try (MpiFile again = MpiFile.open(comm, path, Mode.WRONLY, Mode.APPEND)) {
        Expect.equal(List.of(again.position(), again.positionShared()), List.of(20L, 20L));
        refused("read: " + path + " was opened WRONLY", () -> again.read(into));
      }
    }
  }

  public void whatCannotBeOpenedOrViewedIsRefusedOnAllRanks() {
    refused("open: " + path, () -> MpiFile.open(comm, path, Mode.RDONLY));
    refused("MpiFile.open: modes=[CREATE] must have", () -> MpiFile.open(comm, path, Mode.CREATE));
    try (MpiFile file = scratch()) {
      refused("open: " + path, () -> MpiFile.open(comm, path, Mode.CREATE, Mode.EXCL, Mode.RDWR));
      refused(
          "setView: the blocks of",
          () ->
              file.setView(
                  0, Datatype.INT, Datatype.indexedBlock(1, new int[] {1, 0}, Datatype.INT)));
      refused("readAt: offset=-1", () -> file.readAt(-1, ARRAY.blank(1)));
    }
  }

  private MpiFile scratch() {
    return MpiFile.open(comm, path, Mode.CREATE, Mode.RDWR, Mode.DELETE_ON_CLOSE);
  }
}
