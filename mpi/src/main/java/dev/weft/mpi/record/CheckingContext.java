package dev.weft.mpi.record;

import static dev.weft.mpi.record.RecordLayout.ANY;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.engine.WindowAccess;
import dev.weft.mpi.record.CallRecorder.Scope;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A communicator whose calls are recorded: its collectives, and what is made of it. */
final class CheckingContext extends CheckingMessages {
  private final boolean isPredefined;

  CheckingContext(
      CheckingEngine recorder,
      Context context,
      RecordedCommunicator channel,
      boolean isPredefined) {
    super(recorder, context, channel);
    this.isPredefined = isPredefined;
  }

  @Override
  public void run(Collective c) {
    int site = recorder.sites.hereOrAnywhere(c.call);
    Supplier<Collective> operation =
        () -> {
          context.run(c);
          return c;
        };
    // A neighborhood's collective needs only some of the members.
    if (c.kind == Collective.Kind.NEIGHBOR) {
      recorder.inside(site, operation);
    } else {
      together(channel, site, c.call, c.root, operation);
    }
  }

  @Override
  public Transfer start(Collective c) {
    int site = here(c.call);
    MemorySegment target = recorder.target;
    Transfer transfer = context.start(c);
    if (c.kind == Collective.Kind.NEIGHBOR) {
      recorder.log.adaptive();
      return transfer;
    }
    int id = channel.collective(site, Entry.REQUEST, c.call, c.root);
    return pending(
        site, transfer, id, channel.logCollective(site), target, target.byteSize(), null);
  }

  @Override
  public @Nullable Context split(int color, int key) {
    int site = here("split");
    Context made =
        this.<@Nullable Context>together(
            channel, site, "split", ANY, () -> context.split(color, key));
    return made == null ? null : recorded(made, site, channel.origin());
  }

  @Override
  public Context splitByHost() {
    return derived("splitByHost", context::splitByHost);
  }

  @Override
  public Context dup() {
    return derived("dup", context::dup);
  }

  @Override
  public Context createGroup(int[] ranks, int tag) {
    return gathered("createGroup", () -> context.createGroup(ranks, tag));
  }

  @Override
  public Context join(int leader, Context peer, int remoteLeader, int tag) {
    return gathered(
        "intercommCreate",
        () -> context.join(leader, ((CheckingContext) peer).context, remoteLeader, tag));
  }

  @Override
  public void prepareNeighborhood() {
    recorderOf(channel).run("dup", 0, Scope.COLLECTIVE, context::prepareNeighborhood);
  }

  @Override
  public void setInfo(Map<String, String> info) {
    recorderOf(channel).run("setInfo", 0, Scope.COLLECTIVE, () -> context.setInfo(info));
  }

  @Override
  public WindowAccess createWindow(
      WindowAccess.Flavor flavor, MemorySegment memory, long[] sizes, Map<String, String> info) {
    String call = "Window." + CallRecorder.methodName(flavor);
    int site = here(call);
    WindowAccess made =
        together(channel, site, call, ANY, () -> context.createWindow(flavor, memory, sizes, info));
    return new RecordedWindow(
        made,
        recorderOf(
            new RecordedCommunicator(
                recorder, site, Entry.WINDOW, channel.origin(), rank(), members())));
  }

  @Override
  public FileAccess openFile(Path path, Set<FileAccess.Mode> modes, Map<String, String> info) {
    String call = "MpiFile.open";
    int site = here(call);
    FileAccess made = together(channel, site, call, ANY, () -> context.openFile(path, modes, info));
    return new RecordedFile(
        made,
        recorderOf(
            new RecordedCommunicator(
                recorder, site, Entry.OPEN_FILE, channel.origin(), rank(), members())));
  }

  @Override
  public void free() {
    if (!isPredefined) {
      channel.close();
    }
    context.free();
  }

  private CallRecorder recorderOf(RecordedCommunicator handle) {
    return (call, _, scope, operation) -> {
      int site = recorder.sites.hereOrAnywhere(call);
      long result =
          scope == Scope.OWN
              ? recorder.inside(site, operation::getAsLong)
              : together(handle, site, call, ANY, operation::getAsLong);
      if (scope == Scope.LAST) {
        handle.close();
      }
      return result;
    };
  }

  private <T extends @Nullable Object> T together(
      RecordedCommunicator handle, int site, String call, int root, Supplier<T> collective) {
    int id = handle.collective(site, Entry.AWAITED, call, root);
    recorder.log.awaited(handle.logCollective(site));
    recorder.file.enter(site, WaitState.NEEDS_ALL);
    try {
      return collective.get();
    } finally {
      recorder.file.leave(WaitState.OUTSIDE);
      recorder.entryTable.remove(id);
      recorder.entryTable.step();
    }
  }

  private Context derived(String call, Supplier<Context> make) {
    int site = here(call);
    return recorded(together(channel, site, call, ANY, make), site, channel.origin());
  }

  /** For a call whose ranks have no communicator in common yet. */
  private Context gathered(String call, Supplier<Context> make) {
    int site = here(call);
    Context made = recorder.inside(site, make);
    return recorded(made, site, recorder.originOf(made.members()));
  }

  private Context recorded(Context made, int site, long origin) {
    return new CheckingContext(
        recorder,
        made,
        new RecordedCommunicator(
            recorder, site, Entry.COMMUNICATOR, origin, made.rank(), made.members()),
        false);
  }
}
