package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Intercommunicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Objects between two ranks. {@code Irecv} must post a buffer before it knows how long their bytes
 * are, so the message that it matches is a head of known length:
 *
 * <pre>
 * int sender | int tag | int length | the bytes if they fit, else padding
 * </pre>
 *
 * <p>It has {@link #HEAD} bytes and one more for each object, from which a probe learns the count.
 * Bytes that do not fit go ahead on a communicator of their own, under the head's sender and tag.
 */
final class ObjectMessages {
  private static final int HEAD = 1024;

  /**
   * A longer message waits for its receive, so that a fast sender cannot fill its memory with
   * copies.
   */
  private static final int MOST_BUFFERED = 1 << 20;

  private static final AtomicInteger NEXT_TAG = new AtomicInteger();
  private static volatile @Nullable Communicator overflow;

  private ObjectMessages() {}

  /** Collective on all ranks. */
  static void open(Communicator world) {
    overflow = world.dup();
  }

  static long objectsIn(long messageBytes) {
    return Math.max(0, messageBytes - HEAD);
  }

  static Request send(
      Communicator comm, SendMode mode, ObjectItems items, int destination, int tag) {
    byte[] bytes = items.serialize();
    ByteBuffer head = ByteBuffer.allocate(HEAD + items.elements());
    int ownTag = Math.floorMod(NEXT_TAG.getAndIncrement(), Mpi.tagLimit());
    head.putInt(Mpi.world().rank()).putInt(ownTag).putInt(bytes.length);
    boolean fits = bytes.length <= head.remaining();
    if (fits) {
      head.put(bytes);
    }
    SendMode used =
        mode == SendMode.STANDARD && bytes.length > MOST_BUFFERED ? SendMode.SYNCHRONOUS : mode;
    // The head goes first, so that a refused argument leaves nothing behind.
    dev.weft.mpi.Request sent = used.start(comm, MpiBuffer.of(head.array()), destination, tag);
    if (!fits && destination != Mpi.PROC_NULL) {
      dev.weft.mpi.Group peers =
          comm instanceof Intercommunicator inter ? inter.remoteGroup() : comm.group();
      overflow()
          .bsend(
              MpiBuffer.of(bytes),
              peers.translateRanks(overflow().group(), destination)[0],
              ownTag);
    }
    return new Request(sent);
  }

  static Request receive(Communicator comm, ObjectItems items, int source, int tag) {
    byte[] head = new byte[HEAD + Math.max(0, items.elements())];
    return new Request(
        comm.irecv(MpiBuffer.of(head), source, tag),
        items.type(),
        status -> {
          if (status.byteSize() >= HEAD) {
            items.fill(body(ByteBuffer.wrap(head, 0, (int) status.byteSize())));
          } else if (status.source() != Mpi.PROC_NULL) {
            throw new MPIException(
                MPI.ERR_TYPE,
                "the message from rank " + status.source() + " was not sent as MPI.OBJECT");
          }
        });
  }

  private static byte[] body(ByteBuffer head) {
    int sender = head.getInt();
    int tag = head.getInt();
    byte[] bytes = new byte[head.getInt()];
    if (bytes.length <= head.remaining()) {
      head.get(bytes);
    } else {
      overflow().recv(MpiBuffer.of(bytes), sender, tag);
    }
    return bytes;
  }

  private static Communicator overflow() {
    Communicator comm = overflow;
    if (comm == null) {
      throw MPIException.leftOut("MPI.OBJECT in a program of Open MPI's dialect");
    }
    return comm;
  }
}
