package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Intercommunicator;
import dev.weft.mpi.Mpi;
import org.jspecify.annotations.Nullable;

/**
 * A group of ranks, and the operations among them. Names with a capital are MPJ Express's, and the
 * others Open MPI's.
 */
public class Comm extends ReductionCalls implements Freeable, Cloneable {
  public static final int TYPE_SHARED = 0;

  private final Attributes attributes = new Attributes();
  private @Nullable Request creation;

  Comm(@Nullable Communicator communicator) {
    this.communicator = communicator == null || communicator.isNull() ? null : communicator;
  }

  /** Gives a communicator that was made from this one its error handler. */
  final <C extends Comm> C child(C made) {
    made.chosen = chosen;
    return made;
  }

  /** One of this class and topology around another of the library's. */
  Comm wrap(Communicator duplicate) {
    return new Comm(duplicate);
  }

  public Comm dup() {
    Comm copy = child(wrap(ask(() -> live().dup())));
    attributes.copyTo(copy.attributes);
    return copy;
  }

  @Override
  public Comm clone() {
    return dup();
  }

  /** Waits for all ranks, so that the request is complete at once. */
  public Comm iDup() {
    Comm copy = dup();
    copy.creation = Request.completed();
    return copy;
  }

  public Comm dupWithInfo(Info info) {
    Comm copy = dup();
    copy.setInfo(info);
    return copy;
  }

  /** The request of the {@link #iDup} that made it, or null. */
  public final @Nullable Request getRequest() {
    return creation;
  }

  public final int getSize() {
    return live().size();
  }

  public final int getRank() {
    return live().rank();
  }

  public static int compare(Comm comm1, Comm comm2) {
    if (comm1.live().equals(comm2.live())) {
      return MPI.IDENT;
    }
    if (comm1.isInter() != comm2.isInter()) {
      return MPI.UNEQUAL;
    }
    int local = Group.compare(comm1.getGroup(), comm2.getGroup());
    int remote =
        comm1 instanceof Intercomm one && comm2 instanceof Intercomm other
            ? Group.compare(one.getRemoteGroup(), other.getRemoteGroup())
            : MPI.IDENT;
    if (local == MPI.UNEQUAL || remote == MPI.UNEQUAL) {
      return MPI.UNEQUAL;
    }
    return local == MPI.IDENT && remote == MPI.IDENT ? MPI.CONGRUENT : MPI.SIMILAR;
  }

  @Override
  public final void free() {
    if (equals(MPI.COMM_WORLD) || equals(MPI.COMM_SELF)) {
      throw new MPIException(MPI.ERR_COMM, "free: the communicator is a predefined one");
    }
    run(() -> live().close());
    communicator = null;
  }

  public final void disconnect() {
    barrier();
    free();
  }

  public final boolean isNull() {
    return communicator == null;
  }

  public final void setInfo(Info info) {
    run(() -> live().setInfo(Info.hints(info)));
  }

  public final Info getInfo() {
    return new Info(live().info());
  }

  public final Group getGroup() {
    return new Group(ask(() -> live().group()));
  }

  public final boolean isInter() {
    return live() instanceof Intercommunicator;
  }

  /** This communicator has the two leaders. */
  public final Intercomm createIntercomm(
      Comm localComm, int localLeader, int remoteLeader, int tag) {
    return localComm.child(
        new Intercomm(
            ask(
                () ->
                    localComm
                        .live()
                        .intercommCreate(localLeader, communicator, remoteLeader, tag))));
  }

  public static int createKeyval() {
    return Attributes.createKey();
  }

  public static void freeKeyval(int keyval) {
    Attributes.freeKey(keyval);
  }

  public final void setAttr(int keyval, Object value) {
    attributes.set(keyval, value);
  }

  public final @Nullable Object getAttr(int keyval) {
    return switch (keyval) {
      case MPI.TAG_UB -> ask(Mpi::tagLimit);
      case MPI.HOST -> MPI.PROC_NULL;
      case MPI.IO -> MPI.ANY_SOURCE;
      case MPI.WTIME_IS_GLOBAL -> false;
      case MPI.APPNUM -> 0;
      case MPI.LASTUSEDCODE -> MPI.ERR_LASTCODE;
      case MPI.UNIVERSE_SIZE -> MPI.COMM_WORLD.getSize();
      default -> attributes.get(keyval);
    };
  }

  public final void deleteAttr(int keyval) {
    attributes.delete(keyval);
  }

  /** {@code MPI.CART}, {@code MPI.GRAPH}, {@code MPI.DIST_GRAPH} or {@code MPI.UNDEFINED}. */
  public int getTopology() {
    return MPI.UNDEFINED;
  }

  public final void abort(int errorcode) {
    run(() -> live().abort(errorcode));
  }

  public final void setName(String name) {
    live().setName(name);
  }

  public final String getName() {
    return live().name();
  }

  public final int Size() {
    return getSize();
  }

  public final int Rank() {
    return getRank();
  }

  public final Group Group() {
    return getGroup();
  }

  public static int Compare(Comm comm1, Comm comm2) {
    return compare(comm1, comm2);
  }

  public final void Free() {
    free();
  }

  public final boolean Is_null() {
    return isNull();
  }

  public final boolean Test_inter() {
    return isInter();
  }

  public final Intercomm Create_intercomm(
      Comm localComm, int localLeader, int remoteLeader, int tag) {
    return createIntercomm(localComm, localLeader, remoteLeader, tag);
  }

  public final @Nullable Object Attr_get(int keyval) {
    return getAttr(keyval);
  }

  public final void Attr_delete(int keyval) {
    deleteAttr(keyval);
  }

  public final int Topo_test() {
    return getTopology();
  }

  public final void Abort(int errorcode) {
    abort(errorcode);
  }

  public final void Errhandler_set(Errhandler errhandler) {
    setErrhandler(errhandler);
  }

  public final Errhandler Errorhandler_get() {
    return getErrhandler();
  }
}
