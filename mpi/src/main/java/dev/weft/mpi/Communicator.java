package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Neighborhood;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A group of ranks, and the operations among them. Messages on one communicator never match
 * receives on another.
 *
 * <p><b>Order.</b> Two messages from one sender that both match a receive arrive in the order in
 * which they were sent. All ranks must call a communicator's collective operations in one order.
 *
 * <p><b>Counts.</b> A buffer that spans all ranks counts the total, not one rank's share. Counts
 * and displacements are in items of its datatype; without displacements, the shares follow each
 * other. An argument that only the root uses may be {@code null} on the other ranks.
 *
 * <p><b>In place.</b> {@code data} and {@code into} may be the same buffer, or one a slice of the
 * other. The result is as if {@code data} had been copied first.
 *
 * <p><b>Errors.</b> Every operation throws {@link MpiException} for a bad argument, on a thread
 * that the {@link ThreadLevel} does not admit, and once the communicator or the job has ended. A
 * collective operation throws it if the ranks disagree on a count; {@code into} is then undefined.
 */
public sealed class Communicator extends ObjectCalls implements AutoCloseable
    permits TopologyCommunicator, Intercommunicator {
  private final Attribute.Values attributes = new Attribute.Values();
  private final boolean isNull;
  private volatile String name = "";
  private volatile Map<String, String> info = Map.of();

  Communicator(Member member) {
    this(member, false);
  }

  private Communicator(Member member, boolean isNull) {
    super(member);
    this.isNull = isNull;
  }

  /** This rank's number, from 0 to {@code size() - 1}. Any thread may ask. */
  public int rank() {
    return isNull ? Mpi.UNDEFINED : member.rank;
  }

  /** The number of ranks. Any thread may ask. */
  public int size() {
    return isNull ? 0 : member.size;
  }

  /**
   * Whether this is what a rank gets that was left out of a new communicator. It has no ranks, and
   * refuses every operation but {@link #close}.
   */
  public boolean isNull() {
    return isNull;
  }

  /** The processes that are its ranks. */
  public Group group() {
    return member.group("group", member.first(), member.size);
  }

  /**
   * Makes a communicator of the ranks that pass the same {@code color}. They are numbered by {@code
   * key}, then by their rank here. Collective.
   *
   * @param color not negative, or {@link Mpi#UNDEFINED} for a {@linkplain #isNull null}
   *     communicator
   */
  public Communicator split(int color, int key) {
    return member.collectively(
        "split",
        () -> {
          if (color != Mpi.UNDEFINED) {
            Arguments.count("split", "color", color);
          }
          return part(member.context.split(color, key));
        });
  }

  /** Makes a communicator of the ranks that can share memory with this one. Collective. */
  public Communicator splitByHost() {
    member.requireOneGroup("splitByHost");
    return member.collectively("splitByHost", () -> part(member.context.splitByHost()));
  }

  /**
   * Makes a communicator of the same ranks, whose messages are kept apart. It gets the info, and
   * the attributes that are to be copied. Collective.
   */
  public Communicator dup() {
    return inherit(member.collectively("dup", () -> part(member.context.dup())));
  }

  /**
   * Makes a communicator of each group that ranks pass, which must not overlap. A rank that is not
   * in its group gets a {@linkplain #isNull null} one. Collective.
   */
  public Communicator create(Group group) {
    int[] ranks = group.ranksIn("create", group());
    boolean joins = group.rank() != Mpi.UNDEFINED;
    return split(!joins ? Mpi.UNDEFINED : member.isInter ? 0 : ranks[0], joins ? group.rank() : 0);
  }

  /**
   * As {@link #create}, but only the group's members call it. Threads that do so at once use
   * different tags.
   */
  public Communicator createGroup(Group group, int tag) {
    String call = "createGroup";
    member.requireOneGroup(call);
    int[] ranks = group.ranksIn(call, group());
    Arguments.tag(call, "tag", tag, Mpi.tagLimit());
    try (Operation _ = member.begin(call, true)) {
      return part(group.rank() == Mpi.UNDEFINED ? null : member.context.createGroup(ranks, tag));
    }
  }

  /**
   * Makes an intercommunicator of these ranks and those of another communicator, which do the same.
   * Collective on both, which must share no rank.
   *
   * @param peer has the two leaders. Only {@code localLeader} looks at it, and at the next two
   *     arguments.
   * @param remoteLeader the other leader's rank in {@code peer}
   * @param tag that no other message between the leaders on {@code peer} has meanwhile
   */
  public Intercommunicator intercommCreate(
      int localLeader, @Nullable Communicator peer, int remoteLeader, int tag) {
    String call = "intercommCreate";
    member.requireOneGroup(call);
    Arguments.rank(call, "localLeader", localLeader, member.size);
    Member between =
        member.rank == localLeader ? Objects.requireNonNull(peer, "peer").member : member;
    int remote = member.rank == localLeader ? remoteLeader : 0;
    Arguments.rank(call, "remoteLeader", remote, between.peers);
    Arguments.tag(call, "tag", tag, Mpi.tagLimit());
    if (member.rank == localLeader
        && !between.group(call, between.firstPeer + remote, 1).intersection(group()).isEmpty()) {
      throw refuse(call, "remoteLeader=%d is a rank of this communicator", remote);
    }
    return member.collectively(
        call,
        () -> {
          Context both =
              member.context.join(localLeader, between.context, between.firstPeer + remote, tag);
          return new Intercommunicator(
              new Member(member.job, both, both.rank() - member.rank, member.size));
        });
  }

  /**
   * Makes a communicator of the same ranks, laid out on a grid. Collective.
   *
   * @param dimensions the grid's extent in each dimension, whose product must be {@link #size}.
   *     Those that are 0 are chosen, as nearly equal as can be, as by {@code MPI_Dims_create}.
   * @param periodic for each dimension, whether it wraps around
   */
  public CartesianCommunicator cartCreate(int[] dimensions, boolean[] periodic) {
    member.requireOneGroup("cartCreate");
    Grid grid = Grid.of(member.size, dimensions, periodic);
    return member.collectively("cartCreate", () -> new CartesianCommunicator(twin(), grid));
  }

  /**
   * Makes a communicator of the same ranks, in which rank i has the neighbors {@code neighbors[i]}.
   * All ranks pass the same graph. Collective.
   */
  public GraphCommunicator graphCreate(int[][] neighbors) {
    Arguments.entries("graphCreate", "neighbors", neighbors.length, member.size, "ranks");
    return distGraphCreateAdjacent(neighbors[member.rank], neighbors[member.rank]);
  }

  /** Makes a communicator of the same ranks, each of which names its own neighbors. Collective. */
  public GraphCommunicator distGraphCreateAdjacent(int[] sources, int[] destinations) {
    String call = "distGraphCreateAdjacent";
    Neighborhood neighborhood =
        Neighborhood.ofGraph(
            checkedRanks(call, "source", sources), checkedRanks(call, "destination", destinations));
    return member.collectively(call, () -> new GraphCommunicator(twin(), neighborhood));
  }

  /**
   * Makes a communicator of the same ranks, with an edge from {@code from[i]} to {@code to[i]}. Any
   * rank may name any edge. Collective.
   */
  public GraphCommunicator distGraphCreate(int[] from, int[] to) {
    String call = "distGraphCreate";
    Arguments.entries(call, "to", to.length, from.length, "edges");
    int[] tails = checkedRanks(call, "from", from);
    int[] heads = checkedRanks(call, "to", to);
    return distGraphCreateAdjacent(tellEach(heads, tails), tellEach(tails, heads));
  }

  /** Sends each value to its rank, and gives those that this rank gets. */
  private int[] tellEach(int[] ranks, int[] values) {
    int[] sendCounts = new int[member.size];
    int[] recvCounts = new int[member.size];
    Arrays.stream(ranks).forEach(rank -> sendCounts[rank]++);
    int[] sorted =
        IntStream.range(0, ranks.length)
            .boxed()
            .sorted(Comparator.comparingInt(i -> ranks[i]))
            .mapToInt(i -> values[i])
            .toArray();
    alltoall(MpiBuffer.of(sendCounts), MpiBuffer.of(recvCounts));
    int[] own = new int[Arrays.stream(recvCounts).sum()];
    alltoallv(MpiBuffer.of(sorted), sendCounts, MpiBuffer.of(own), recvCounts);
    return own;
  }

  /** What {@link #setName} has given, or an empty string. Any thread may ask. */
  public String name() {
    return name;
  }

  /** Names it on this rank, for {@link #toString}. */
  public void setName(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  /** The hints that {@link #setInfo} has given. */
  public Map<String, String> info() {
    return info;
  }

  /** Gives hints to the site's MPI, which ignores those that it does not know. Collective. */
  public void setInfo(Map<String, String> hints) {
    Map<String, String> given = Map.copyOf(hints);
    try (Operation _ = blocking("setInfo")) {
      member.context.setInfo(given);
      Map<String, String> all = new HashMap<>(info);
      all.putAll(given);
      info = Map.copyOf(all);
    }
  }

  /** The value that this rank has attached under {@code key}. */
  public <T> Optional<T> attribute(Attribute<T> key) {
    return attributes.get(key);
  }

  /** Attaches a value on this rank, in place of any that {@code key} had. */
  public <T> void setAttribute(Attribute<T> key, T value) {
    attributes.set(key, value);
  }

  /** Removes the value of {@code key}, if it has one. */
  public void deleteAttribute(Attribute<?> key) {
    attributes.delete(key);
  }

  /** Ends all ranks of the job at once, with an exit status from 1 to 255. Does not return. */
  public void abort(int status) {
    // With threads it takes no lock, which a thread that hangs in a call may hold.
    if (!member.job.isThreaded || Job.hasEnded()) {
      member.job.enter("abort");
    }
    // The system keeps only the low byte, and an aborted job must never look like a success.
    member.job.abort(status > 0 && status <= 255 ? status : 1);
  }

  /**
   * Frees the communicator and deletes its attributes; operations that are under way complete.
   * Collective. Closing it again does nothing, and one that is left open ends with the job.
   */
  @Override
  public void close() {
    deleteAttributes();
    member.close();
  }

  @Override
  public String toString() {
    return "Communicator["
        + (name.isEmpty() ? "" : name + ", ")
        + (isNull ? "null" : "rank " + member.rank + " of " + member.size)
        + "]";
  }

  final void deleteAttributes() {
    attributes.deleteAll();
  }

  /** Inside a collective call: this rank in a duplicate. */
  final Member twin() {
    return new Member(member.job, member.context.dup(), member.first(), member.size);
  }

  /** Gives a duplicate what it takes over from this communicator. */
  final <C extends Communicator> C inherit(C duplicate) {
    Communicator copy = duplicate;
    copy.info = info;
    attributes.copyTo(copy.attributes);
    return duplicate;
  }

  /** The communicator of what a split has given this rank. */
  Communicator part(@Nullable Context context) {
    if (context != null) {
      return new Communicator(new Member(member.job, context));
    }
    Member nobody = new Member(member.job, member.context);
    nobody.refuseCalls("is null: this rank was left out of it");
    return new Communicator(nobody, true);
  }

  private int[] checkedRanks(String call, String what, int[] ranks) {
    member.requireOneGroup(call);
    int[] copy = ranks.clone();
    Arrays.stream(copy).forEach(rank -> Arguments.rank(call, what, rank, member.size));
    return copy;
  }
}
