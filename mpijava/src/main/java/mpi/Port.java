package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Intercommunicator;
import dev.weft.mpi.Mpi;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Where two groups of one job meet. Their leaders do so on the world, under one of its greatest
 * tags.
 *
 * @param owner the world's rank of the process that has opened it
 */
record Port(int owner, int tag) {
  private static final String PREFIX = "weft-port:";
  private static final int MOST = 1024;
  private static final Set<Integer> OPEN = ConcurrentHashMap.newKeySet();

  static String open() {
    for (int number = 0; number < MOST; number++) {
      if (OPEN.add(Mpi.tagLimit() - number)) {
        return PREFIX + Mpi.world().rank() + ":" + (Mpi.tagLimit() - number);
      }
    }
    throw new MPIException(MPI.ERR_PORT, "openPort: " + MOST + " ports are open already");
  }

  static void close(String name) {
    OPEN.remove(own("closePort", name).tag);
  }

  static Intercommunicator accept(Communicator comm, String name, int root) {
    if (comm.rank() != root) {
      return comm.intercommCreate(root, null, 0, 0);
    }
    int tag = own("accept", name).tag;
    int client = Mpi.world().recv(CollectiveCalls.NOTHING, Mpi.ANY_SOURCE, tag).source();
    return comm.intercommCreate(root, Mpi.world(), client, tag);
  }

  static Intercommunicator connect(Communicator comm, String name, int root) {
    if (comm.rank() != root) {
      return comm.intercommCreate(root, null, 0, 0);
    }
    Port port = parse("connect", name);
    Mpi.world().send(CollectiveCalls.NOTHING, port.owner, port.tag);
    return comm.intercommCreate(root, Mpi.world(), port.owner, port.tag);
  }

  private static Port own(String call, String name) {
    Port port = parse(call, name);
    if (port.owner != Mpi.world().rank() || !OPEN.contains(port.tag)) {
      throw new MPIException(MPI.ERR_PORT, call + ": port=" + name + " is not open on this rank");
    }
    return port;
  }

  /** A name that has travelled in an array may end in zeros. */
  private static Port parse(String call, String name) {
    String text = name.trim();
    if (!text.matches(PREFIX + "\\d{1,9}:\\d{1,10}")) {
      throw new MPIException(MPI.ERR_PORT, call + ": port=" + text + " is not from openPort");
    }
    int colon = text.lastIndexOf(':');
    return new Port(
        Integer.parseInt(text.substring(PREFIX.length(), colon)),
        Integer.parseInt(text.substring(colon + 1)));
  }
}
