package dev.weft.commands.check.record;

import dev.weft.commands.shared.record.RawCallSite;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.WaitState;
import dev.weft.mpi.record.Reduction;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One rank's record at one moment. Ranks are those of the world, and a site is an index into {@code
 * sites}.
 *
 * @param flags those of {@link Header}
 * @param site of the call that it is in, or else of its last
 * @param operations those that it waits for, and the receives that are pending
 * @param communicators those that are followed, by a name that all members share
 * @param recent its last collectives, the oldest first
 * @param traffic for each peer that it has had any with
 */
public record RankState(
    String host,
    int rank,
    int size,
    boolean alive,
    int flags,
    Phase phase,
    WaitState waitState,
    int site,
    List<Site> sites,
    List<Operation> operations,
    Map<Long, Membership> communicators,
    List<Collective> recent,
    Map<Integer, Traffic> traffic,
    RankHistory history) {

  /**
   * What has happened at one place.
   *
   * @param holds the kind of handle that it makes, as a flag of {@link Entry}; else 0
   * @param open how many of those the program still has to complete or free
   * @param active how many of the open ones are requests that were started
   * @param floors the least that were open in each of some equal stretches of the run
   */
  public record Site(
      RawCallSite place,
      int holds,
      int open,
      int active,
      List<Integer> floors,
      Checksums checksums) {}

  /**
   * Over all ranks, those of one collective function add up to 0 if the ranks agree on it.
   *
   * @param calls of its turns and roots
   * @param sizes of its amounts and operators; null where some amount is not known
   * @param types of its signatures; null where some data were untyped
   */
  public record Checksums(long calls, @Nullable Long sizes, @Nullable Long types) {}

  /**
   * A send, a receive or a collective.
   *
   * @param flags those of {@link Entry}
   * @param comm 0 where the communicator is not followed
   * @param turn a collective's number on its communicator
   */
  public record Operation(int flags, int site, long comm, int turn, int peer, int tag) {
    public boolean has(int flag) {
      return (flags & flag) != 0;
    }
  }

  /** A communicator's size, and the number of the last collective that this rank began on it. */
  public record Membership(int size, int turn) {}

  /** The payloads are what goes to one member and what comes from one, where that is uniform. */
  public record Collective(
      long comm,
      int turn,
      int site,
      int root,
      Reduction operator,
      DataSignature sent,
      DataSignature received) {}

  /** Counts of messages by lane, which wrap at 16 bits. Lanes at 0 are left out. */
  public record Traffic(Map<Integer, Integer> sent, Map<Integer, Integer> received) {}

  public boolean has(int flag) {
    return (flags & flag) != 0;
  }

  public RawCallSite place(int index) {
    return sites.get(index).place();
  }

  public boolean reachedFinalize() {
    return phase == Phase.FINALIZING || phase == Phase.FINALIZED;
  }

  public boolean inCall() {
    return waitState != WaitState.OUTSIDE && waitState != WaitState.POLLING;
  }
}
