package dev.weft.mpi.record;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.engine.WindowAccess;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A communicator whose calls are timed. Their bytes are counted as the shim counts them. */
final class ProfilingContext implements Context {
  private static final Map<String, String> STANDARD_NAMES = new HashMap<>();

  private final Context context;
  private final Timings timings;

  private final int[] members;

  ProfilingContext(Context context, Timings timings) {
    this.context = context;
    this.timings = timings;
    members = context.members();
  }

  @Override
  public int[] members() {
    return members;
  }

  @Override
  public int rank() {
    return context.rank();
  }

  @Override
  public int size() {
    return context.size();
  }

  @Override
  public void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    timings.run(
        synchronous ? "MPI_Ssend" : "MPI_Send",
        type.bytes(count),
        () -> context.send(data, count, type, destination, tag, synchronous));
    timings.sent(members[destination], type.bytes(count));
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    timings.run("MPI_Recv", 0, () -> context.recv(into, count, type, source, tag, result));
  }

  @Override
  public void sendrecv(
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
      Envelope result) {
    timings.run(
        "MPI_Sendrecv",
        sendType.bytes(sendCount),
        () ->
            context.sendrecv(
                data,
                sendCount,
                sendType,
                destination,
                sendTag,
                into,
                recvCount,
                recvType,
                source,
                recvTag,
                result));
    timings.sent(members[destination], sendType.bytes(sendCount));
  }

  @Override
  public Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    Transfer transfer =
        begin(
            synchronous ? "MPI_Issend" : "MPI_Isend",
            type.bytes(count),
            () -> context.isend(data, count, type, destination, tag, synchronous));
    timings.sent(members[destination], type.bytes(count));
    return transfer;
  }

  @Override
  public Transfer irecv(MemorySegment into, long count, Element type, int source, int tag) {
    return begin("MPI_Irecv", 0, () -> context.irecv(into, count, type, source, tag));
  }

  @Override
  public boolean probe(int source, int tag, boolean waits, Envelope result) {
    return timings.get(
        waits ? "MPI_Probe" : "MPI_Iprobe", 0, () -> context.probe(source, tag, waits, result));
  }

  @Override
  public @Nullable Matched mprobe(int source, int tag, boolean waits, Envelope result) {
    Matched matched =
        timings.<@Nullable Matched>get(
            waits ? "MPI_Mprobe" : "MPI_Improbe",
            0,
            () -> context.mprobe(source, tag, waits, result));
    return matched == null
        ? null
        : (into, count, type) -> begin("MPI_Imrecv", 0, () -> matched.irecv(into, count, type));
  }

  @Override
  public void run(Collective collective) {
    timings.run(
        standardName("", collective.call), bytesSent(collective), () -> context.run(collective));
  }

  @Override
  public Transfer start(Collective collective) {
    return begin(
        standardName("", collective.call), bytesSent(collective), () -> context.start(collective));
  }

  private long bytesSent(Collective c) {
    return switch (c.kind) {
      case SCATTER -> c.root == rank() ? c.bytes() * size() : 0;
      case SCATTERV -> c.root == rank() ? c.type.bytes(c.sent.total()) : 0;
      case ALLTOALL -> c.bytes() * size();
      case ALLTOALLV, NEIGHBOR, REDUCE_SCATTER -> c.type.bytes(c.sent.total());
      default -> c.bytes();
    };
  }

  @Override
  public @Nullable Context split(int color, int key) {
    Context made =
        timings.<@Nullable Context>get("MPI_Comm_split", 0, () -> context.split(color, key));
    return made == null ? null : new ProfilingContext(made, timings);
  }

  @Override
  public Context splitByHost() {
    return made("MPI_Comm_split_type", context::splitByHost);
  }

  @Override
  public Context dup() {
    return made("MPI_Comm_dup", context::dup);
  }

  @Override
  public Context createGroup(int[] ranks, int tag) {
    return made("MPI_Comm_create_group", () -> context.createGroup(ranks, tag));
  }

  @Override
  public Context join(int leader, Context peer, int remoteLeader, int tag) {
    return made(
        "MPI_Intercomm_create",
        () -> context.join(leader, ((ProfilingContext) peer).context, remoteLeader, tag));
  }

  @Override
  public void prepareNeighborhood() {
    timings.run("MPI_Comm_dup", 0, context::prepareNeighborhood);
  }

  @Override
  public void setInfo(Map<String, String> info) {
    context.setInfo(info);
  }

  @Override
  public WindowAccess createWindow(
      WindowAccess.Flavor flavor, MemorySegment memory, long[] sizes, Map<String, String> info) {
    String call = standardName("Win_", CallRecorder.methodName(flavor));
    return new RecordedWindow(
        timings.get(call, 0, () -> context.createWindow(flavor, memory, sizes, info)), timed(""));
  }

  @Override
  public FileAccess openFile(Path path, Set<FileAccess.Mode> modes, Map<String, String> info) {
    return new RecordedFile(
        timings.get("MPI_File_open", 0, () -> context.openFile(path, modes, info)), timed("File_"));
  }

  @Override
  public void free() {
    context.free();
  }

  private CallRecorder timed(String prefix) {
    return (call, bytes, _, operation) ->
        timings.get(standardName(prefix, call), bytes, operation::getAsLong);
  }

  private Context made(String call, Supplier<Context> make) {
    return new ProfilingContext(timings.get(call, 0, make), timings);
  }

  private Transfer begin(String call, long bytes, Supplier<Transfer> start) {
    return new ProfilingEngine.Timed(timings.get(call, bytes, start), timings);
  }

  /** Of {@code reduceScatter}, {@code MPI_Reduce_scatter}. */
  private static String standardName(String prefix, String method) {
    return STANDARD_NAMES.computeIfAbsent(
        prefix.isEmpty() ? method : prefix + method,
        _ -> {
          String words = prefix + method.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
          return "MPI_" + Character.toUpperCase(words.charAt(0)) + words.substring(1);
        });
  }
}
