package dev.weft.mpi;

import dev.weft.mpi.engine.Context;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A communicator between two groups. {@link #rank} and {@link #size} are those of the local group,
 * but every source, destination and root is a rank of the remote one, and a buffer that spans all
 * ranks has a share for each remote rank.
 *
 * <p>In an operation with a root, the root passes {@link Mpi#ROOT}, and the other ranks of its
 * group {@link Mpi#PROC_NULL}. A reduction gives each group the result of the other's data. Scans,
 * topologies, windows and files need one group: {@link #merge} makes it. In a collective operation,
 * a rank sends and receives at most 2<sup>31</sup> elements each.
 *
 * @see Communicator#intercommCreate
 */
public final class Intercommunicator extends Communicator {
  Intercommunicator(Member member) {
    super(member);
  }

  /** The number of ranks in the remote group. */
  public int remoteSize() {
    return member.peers;
  }

  /** The processes of the remote group. */
  public Group remoteGroup() {
    return member.group("remoteGroup", member.firstPeer, member.peers);
  }

  /**
   * Makes one communicator of both groups. If only one passes {@code high}, it comes last.
   * Collective.
   */
  public Communicator merge(boolean high) {
    return member.collectively("merge", () -> super.part(member.context.split(0, high ? 1 : 0)));
  }

  /** Makes an intercommunicator of the same groups. Collective. */
  @Override
  public Intercommunicator dup() {
    return inherit(member.collectively("dup", () -> new Intercommunicator(twin())));
  }

  /**
   * A split has mixed the groups. Where only one has this rank's color, there is no communicator.
   */
  @Override
  Communicator part(@Nullable Context mixed) {
    if (mixed == null) {
      return super.part(null);
    }
    Set<Integer> local =
        Arrays.stream(member.context.members(), member.first(), member.first() + member.size)
            .boxed()
            .collect(Collectors.toSet());
    int size = (int) Arrays.stream(mixed.members()).filter(local::contains).count();
    int remote = mixed.size() - size;
    Context sorted = remote == 0 ? null : mixed.split(0, member.first());
    mixed.free();
    return sorted == null
        ? super.part(null)
        : new Intercommunicator(
            new Member(member.job, sorted, member.first() == 0 ? 0 : remote, size));
  }
}
