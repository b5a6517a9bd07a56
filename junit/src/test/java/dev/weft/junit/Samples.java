package dev.weft.junit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiFile;
import dev.weft.mpi.Op;
import dev.weft.mpi.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.api.io.TempDir;

/** Tests as a user writes them, many of which are meant to fail. Only {@link Run} starts them. */
final class Samples {
  private Samples() {}

  private static void receive(Communicator comm, int source) {
    comm.recv(MpiBuffer.of(new int[1]), source, 0);
  }

  private static void printPid(Communicator world) {
    if (world.rank() == 0) {
      System.out.println("pid " + ProcessHandle.current().pid());
    }
  }

  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Passing {
    static boolean setByBeforeAll;
    final List<String> calls = new ArrayList<>();
    @TempDir Path folder;

    @BeforeAll
    static void beforeAll() {
      setByBeforeAll = true;
      System.setProperty("sample.greeting", "hello");
    }

    @BeforeEach
    void before(Communicator world, TestInfo info) {
      calls.add("before " + info.getDisplayName());
      printPid(world);
    }

    @AfterEach
    void after() {
      System.err.print(calls);
    }

    @MpiTest(ranks = {1, 2})
    void counts(Communicator world) {
      calls.add("sum " + world.allreduce(1, Op.SUM));
    }

    @MpiTest(ranks = 2)
    void isSkippedEverywhere() {
      assumeTrue(false, "no luck");
    }

    @MpiTest(ranks = 2)
    void sees(Communicator world, @TempDir Path other) throws IOException {
      Files.createFile(folder.resolve("rank" + world.rank()));
      Files.createFile(other.resolve("rank" + world.rank()));
      world.barrier();
      calls.add(Files.exists(folder.resolve("rank0")) + " " + Files.exists(other.resolve("rank1")));
      calls.add(System.getProperty("sample.greeting") + " " + setByBeforeAll);
    }

    @MpiTest(ranks = 2)
    void throwsPastAWindow(Communicator world) {
      assertThrows(
          IllegalStateException.class,
          () -> {
            try (Window _ = Window.allocate(world, Datatype.INT, 1)) {
              throw new IllegalStateException();
            }
          });
      if (world.rank() == 0) {
        world.send(MpiBuffer.of(new int[1]), 1, 0);
      } else {
        receive(world, 0);
      }
    }

    @MpiTest(ranks = 2)
    void wantsAReporter(TestReporter reporter) {
      reporter.publishEntry("unreachable");
    }

    @MpiTest(ranks = 0)
    void wantsNoRanks(Communicator world) {
      world.barrier();
    }

    @Nested
    class Inner {
      @MpiTest(ranks = 2)
      void nested() {
        calls.add("nested");
      }
    }
  }

  /** What must hold on every engine. */
  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Portable {
    @MpiTest(ranks = 2)
    void a1Leaves(Communicator world) {
      System.out.println(Mpi.engine());
      leave(world);
    }

    @MpiTest(ranks = 2)
    void a2FindsNothingAndCloses(Communicator world) {
      findNothing(world);
      leave(world);
      world.close();
    }

    @MpiTest(ranks = 2)
    void a3FindsNothingAndUsesTheWorld(Communicator world) {
      findNothing(world);
      leave(Mpi.world());
    }

    @MpiTest(ranks = 2)
    void a4FindsNothing() {
      findNothing(Mpi.world());
    }

    @MpiTest(ranks = 2, timeout = 600)
    void b1FailsInAWindow(Communicator world) {
      try (Window _ = Window.allocate(world, Datatype.INT, 1)) {
        assertEquals(0, world.rank());
        receive(world, 1);
      }
    }

    @MpiTest(ranks = 2, timeout = 2)
    void b2Deadlocks(Communicator world) {
      if (world.rank() == 0) {
        receive(world, 1);
      } else {
        world.barrier();
      }
    }

    private static void leave(Communicator comm) {
      comm.send(MpiBuffer.of(new int[] {1}), 1 - comm.rank(), 0);
    }

    private static void findNothing(Communicator comm) {
      int[] got = {0};
      int peer = 1 - comm.rank();
      comm.sendrecv(MpiBuffer.of(new int[] {2}), peer, 0, MpiBuffer.of(got), peer, 0);
      assertEquals(2, got[0]);
    }
  }

  @TestMethodOrder(MethodOrderer.MethodName.class)
  static class Failing {
    @AfterEach
    void after() {
      System.out.println("cleaned up");
    }

    @MpiTest(ranks = 2, timeout = 600)
    void asserts(Communicator world) {
      assertEquals(0, world.rank());
      world.barrier();
    }

    @MpiTest(ranks = 2, timeout = 600)
    void exits(Communicator world) {
      if (world.rank() == 1) {
        System.exit(3);
      }
      world.barrier();
    }

    @MpiTest(ranks = 2, timeout = 600)
    void failsInAFile(Communicator world, @TempDir Path folder) {
      try (MpiFile _ =
          MpiFile.open(world, folder.resolve("data"), MpiFile.Mode.CREATE, MpiFile.Mode.RDWR)) {
        if (world.rank() == 1) {
          throw new IllegalStateException("no data", new IOException("no disk"));
        }
        receive(world, 1);
      }
    }

    @MpiTest(ranks = 2)
    void failsWhileAnotherSkips(Communicator world) {
      assumeTrue(world.rank() == 1);
      assertEquals(0, world.rank());
    }

    @MpiTest(ranks = 2, timeout = 600)
    void skipsOnOneRank(Communicator world) {
      assumeTrue(world.rank() == 0, "not here");
      world.barrier();
    }
  }

  static class Hanging {
    @MpiTest(ranks = 2, timeout = 600)
    void hangs(Communicator world) {
      System.out.println("hanging");
      receive(world, 1 - world.rank());
    }
  }

  static class Fifty {
    @MpiTest(
        ranks = {
          4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
          4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4
        })
    void sums(Communicator world) {
      assertEquals(4, world.allreduce(1, Op.SUM));
      printPid(world);
    }
  }
}
