package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Intercommunicator;
import org.jspecify.annotations.Nullable;

/** A communicator between two groups. */
public final class Intercomm extends Comm {
  Intercomm(@Nullable Communicator communicator) {
    super(communicator);
  }

  @Override
  Intercomm wrap(Communicator duplicate) {
    return new Intercomm(duplicate);
  }

  private Intercommunicator inter() {
    return (Intercommunicator) live();
  }

  @Override
  public Intercomm dup() {
    return (Intercomm) super.dup();
  }

  @Override
  public Intercomm clone() {
    return dup();
  }

  @Override
  public Intercomm iDup() {
    return (Intercomm) super.iDup();
  }

  @Override
  public Intercomm dupWithInfo(Info info) {
    return (Intercomm) super.dupWithInfo(info);
  }

  public int getRemoteSize() {
    return inter().remoteSize();
  }

  public Group getRemoteGroup() {
    return new Group(ask(() -> inter().remoteGroup()));
  }

  public Intracomm merge(boolean high) {
    return child(new Intracomm(ask(() -> inter().merge(high))));
  }

  /** One that {@link #isNull}, since no rank is ever spawned. */
  public static Intercomm getParent() {
    return new Intercomm(null);
  }

  public int Remote_size() {
    return getRemoteSize();
  }

  public Group Remote_group() {
    return getRemoteGroup();
  }

  public Intracomm Merge(boolean high) {
    return merge(high);
  }
}
