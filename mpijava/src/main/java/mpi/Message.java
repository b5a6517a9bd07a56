package mpi;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** A message that a matched probe has found, and that no other receive can get. */
public final class Message {
  private dev.weft.mpi.@Nullable Message matched;

  public boolean isNull() {
    return matched == null;
  }

  public boolean isNoProc() {
    return matched != null && matched.status().source() == MPI.PROC_NULL;
  }

  public Status mProbe(int source, int tag, Comm comm) {
    return keep(comm.ask(() -> comm.live().mprobe(source, tag)));
  }

  /** Null if no such message has arrived. */
  public @Nullable Status imProbe(int source, int tag, Comm comm) {
    return comm.ask(() -> comm.live().improbe(source, tag)).map(this::keep).orElse(null);
  }

  private Status keep(dev.weft.mpi.Message found) {
    matched = found;
    return new Status(found.status());
  }

  public Status mRecv(Object buf, int count, Datatype type) {
    return receive(buf, count, type).waitStatus();
  }

  public Request imRecv(Buffer buf, int count, Datatype type) {
    return receive(buf, count, type);
  }

  private Request receive(Object buf, int count, Datatype type) {
    dev.weft.mpi.Message message = matched;
    if (message == null) {
      throw new MPIException(MPI.ERR_REQUEST, "mRecv: no probe has matched a message");
    }
    Request request =
        new Request(MPIException.translating(() -> message.imrecv(Views.of(buf, count, type))));
    matched = null;
    return request;
  }
}
