package dev.weft.mpi.engine;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A communicator, as an engine sees it. All communication passes through this interface.
 *
 * <p>Data is contiguous and starts at the start of its segment, which may be longer than the data.
 * Wildcards are those of {@link dev.weft.mpi.Mpi}.
 */
public interface Context {
  /**
   * Every engine's {@link #send} and {@link #recv} take fewer bytes than this from the Java heap.
   */
  int SHORT_ARRAY_BYTES = 16 << 10;

  int rank();

  int size();

  /** The world's rank of each member. Callers leave the array unchanged. */
  int[] members();

  void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous);

  /** Sends if that needs no waiting, and says whether it has. An engine may always decline. */
  default boolean trySend(MemorySegment data, long count, Element type, int destination, int tag) {
    return false;
  }

  void recv(MemorySegment into, long count, Element type, int source, int tag, Envelope result);

  void sendrecv(
      MemorySegment data,
      long sendCount,
      Element sendType,
      int destination,
      int sendTag,
      MemorySegment into,
      long recvCount,
      Element recvType,
      int source,
      int recvTag,
      Envelope result);

  Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous);

  Transfer irecv(MemorySegment into, long count, Element type, int source, int tag);

  /** Says whether there is such a message, which there always is after waiting. */
  boolean probe(int source, int tag, boolean waits, Envelope result);

  /** As {@link #probe}, and takes the message out of matching. */
  @Nullable Matched mprobe(int source, int tag, boolean waits, Envelope result);

  /** A message that only this object can receive, once. */
  interface Matched {
    /** There must be room for all of the message. */
    Transfer irecv(MemorySegment into, long count, Element type);
  }

  void run(Collective collective);

  /** The description is needed only during this call, and its memory until the transfer is done. */
  Transfer start(Collective collective);

  /** Null for the color {@link dev.weft.mpi.Mpi#UNDEFINED}. */
  @Nullable Context split(int color, int key);

  Context splitByHost();

  Context dup();

  /** Makes a communicator of these ranks, which alone take part. */
  Context createGroup(int[] ranks, int tag);

  /**
   * Makes one communicator of this one and another that shares no rank with it. The ranks of each
   * follow each other, in their order. Only the leader looks at the last three arguments.
   */
  Context join(int leader, Context peer, int remoteLeader, int tag);

  /** Collective, and must come before any {@link Collective.Kind#NEIGHBOR} operation. */
  void prepareNeighborhood();

  void setInfo(Map<String, String> info);

  /**
   * Makes a window.
   *
   * @param memory what this rank exposes, where the program has provided that
   * @param sizes of each rank's part, in bytes
   */
  WindowAccess createWindow(
      WindowAccess.Flavor flavor, MemorySegment memory, long[] sizes, Map<String, String> info);

  FileAccess openFile(Path path, Set<FileAccess.Mode> modes, Map<String, String> info);

  /** Frees it, unless it is the world or self. */
  void free();
}
