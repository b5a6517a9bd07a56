import dev.weft.mpi.*;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Cases CASE. Tests find the lines by their marks. */
class Cases {
  static final MpiBuffer OUT = MpiBuffer.of(new int[1]);
  static final MpiBuffer IN = MpiBuffer.of(new int[1]);
  static Communicator world;
  static int next;
  static int previous;

  static void main(String[] arguments) {
    Mpi.run(
        all -> {
          world = all;
          next = (all.rank() + 1) % all.size();
          previous = (all.rank() + all.size() - 1) % all.size();
          switch (arguments[0]) {
            case "idioms" -> idioms();
            case "wider_idioms" -> widerIdioms();
            case "fence" -> missedFence();
            case "survivable" -> survivable();
            case "misuse" -> misuse();
            case "left_open" -> all.dup();
            case "ring" -> all.recv(IN, next, 0); // @ring
            case "deserter" -> deserter();
            case "slow_rank" -> slowRank();
            default -> throw new IllegalArgumentException(arguments[0]);
          }
        });
  }

  static void idioms() {
    MpiBuffer all = MpiBuffer.allocate(Datatype.INT, 1000);
    List<Request> requests = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      requests.add(world.irecv(all.slice(i, 1), Mpi.ANY_SOURCE, i));
      requests.add(world.isend(OUT, next, i));
    }
    while (Request.awaitAny(requests.subList(0, 10)) >= 0) {}
    Request.awaitAll(requests);
    // The library copies an array, so it is free again at once.
    Request sending = world.isend(IN, next, 0);
    world.recv(IN, previous, 0);
    while (!sending.test()) {}
    Request withdrawn = world.irecv(IN, previous, 99);
    withdrawn.cancel();
    withdrawn.await();
    try (Communicator half = world.split(world.rank() % 2, -world.rank())) {
      if (world.rank() % 2 == 0) {
        half.barrier();
      }
      half.ibcast(IN, 0).await();
    }
  }

  /** Correct uses of what the record follows only in part. */
  static void widerIdioms() {
    int rank = world.rank();
    MpiBuffer cells = MpiBuffer.of(new int[4]);
    Datatype alternate = Datatype.vector(2, 1, 2, Datatype.INT);
    PersistentRequest even = world.recvInit(cells.as(alternate, 0, 1), previous, 1);
    PersistentRequest odd = world.recvInit(cells.as(alternate, 1, 1), previous, 1);
    for (int step = 0; step < 200; step++) {
      PersistentRequest.startAll(List.of(even, odd));
      world.bsend(MpiBuffer.of(new int[2]), next, 1);
      world.isend(MpiBuffer.of(new int[2]), next, 1).free();
      Request.awaitAll(List.of(even, odd));
      Request sending = world.isendObject("step " + step, next, 2);
      world.recvObject(String.class, previous, 2);
      sending.await();
    }
    Mpi.self().barrier();
    try (Communicator half = world.split(rank % 2, 0);
        Intercommunicator between = half.intercommCreate(0, world, 1 - rank % 2, 3);
        Communicator few = world.createGroup(world.group().exclude(0), 4);
        CartesianCommunicator line = world.cartCreate(new int[1], new boolean[1]);
        Window window = Window.allocate(world, Datatype.LONG, 1);
        MpiFile file =
            MpiFile.open(
                world,
                Path.of(System.getenv("TMPDIR"), "wider"),
                MpiFile.Mode.CREATE,
                MpiFile.Mode.RDWR,
                MpiFile.Mode.DELETE_ON_CLOSE)) {
      between.bcast(OUT, rank % 2 == 1 ? 0 : rank == 0 ? Mpi.ROOT : Mpi.PROC_NULL);
      if (!few.isNull()) {
        few.barrier();
      }
      line.ineighborAllgather(OUT, cells.slice(0, 2)).await();
      window.lock(0);
      window.fetchAndOp(1, 0, 0, Op.SUM);
      window.unlock(0);
      window.fence();
      file.writeOrdered(OUT);
    }
  }

  static void missedFence() {
    Window window = Window.allocate(world, Datatype.INT, 1);
    if (world.rank() == 0) {
      world.recv(IN, next, 0);
    }
    window.fence(); // @fence
  }

  static void survivable() {
    for (int step = 0; step < 100; step++) {
      world.isend(OUT, next, 0); // @lost
      world.recv(IN, previous, 0);
    }
    for (int i = 0; i < 40; i++) {
      world.dup(); // @communicator
    }
    int[] shared = new int[20];
    Request first = world.irecv(MpiBuffer.of(shared).slice(0, 10), previous, 1); // @pending
    Request second = world.isend(OUT, next, 2);
    world.recv(MpiBuffer.of(shared).slice(9, 10), previous, 2); // @overlap
    world.send(OUT, next, 1);
    Request.awaitAll(List.of(first, second));
    List<Request> piled = new ArrayList<>();
    for (int step = 0; step < 1500; step++) {
      piled.add(world.isend(OUT, next, 0)); // @piled
      world.recv(IN, previous, 0);
    }
    Request.awaitAll(piled);
    world.bcast(MpiBuffer.of(new int[0]), world.rank()); // @root
  }

  static void misuse() {
    world.send(OUT, next, 0); // @unsafe
    world.recv(IN, previous, 0);
    world.send(OUT, next, 1); // @unreceived
  }

  static void deserter() {
    world.barrier();
    if (world.rank() == 1) {
      System.exit(0);
    }
    world.recv(IN, 1, 0);
  }

  static void slowRank() throws InterruptedException {
    Thread.sleep(world.rank() == 0 ? 7000 : 0);
    world.barrier();
  }
}
