package dev.weft.junit;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Request;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Keeps the messages of one test from the next. Each gets a duplicate of the world, which is never
 * freed: an MPI gives the context of a freed communicator to a new one, with what was left in it.
 */
final class Isolation {
  private final Communicator world;
  private final Communicator own;
  private Communicator current;

  Isolation(Communicator world) {
    this.world = world;
    own = world.dup();
    current = world.dup();
  }

  Communicator communicator() {
    return current;
  }

  void makeProgress() {
    own.iprobe(Mpi.ANY_SOURCE, Mpi.ANY_TAG);
  }

  /** Collective. Throws if a message waits where the next test could receive it. */
  void renew() {
    current = world.dup();
    List.of(current, world, Mpi.self()).forEach(Isolation::requireEmpty);
  }

  /** A probe alone would miss a message on its way, but none can be overtaken by a marker. */
  private static void requireEmpty(Communicator comm) {
    int marker = Mpi.tagLimit() - 1;
    List<Request> sends =
        IntStream.range(0, comm.size())
            .mapToObj(peer -> comm.isend(MpiBuffer.of(new byte[0]), peer, marker))
            .toList();
    for (int peer = 0; peer < comm.size(); peer++) {
      if (comm.probe(peer, Mpi.ANY_TAG).tag() != marker) {
        throw new IllegalStateException("a message from rank " + peer + " is left on " + comm);
      }
      comm.recv(MpiBuffer.of(new byte[0]), peer, marker);
    }
    Request.awaitAll(sends);
  }
}
