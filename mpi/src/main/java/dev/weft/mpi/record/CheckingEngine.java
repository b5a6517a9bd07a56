package dev.weft.mpi.record;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** An engine whose calls are recorded, and what its communicators and transfers share. */
final class CheckingEngine extends ForwardingEngine {
  final RecordFile file;
  final CallSites sites;
  final EntryTable entryTable;
  final MessageLog log;
  final Buffers buffers;
  final BlockingEntry sending;
  final BlockingEntry receiving;

  // The sites of calls that get no look at the stack.
  final int send;
  final int ssend;
  final int recv;
  final int sendrecv;
  final int probe;
  final int iprobe;
  final int await;
  final int test;

  /** The program's memory for the next receive. */
  MemorySegment target = MemorySegment.NULL;

  private final Context world;
  private final Map<Long, Integer> groupsMade = new HashMap<>();

  CheckingEngine(Engine engine, RecordFile file) {
    super(engine);
    this.file = file;
    sites = new CallSites(file);
    entryTable = new EntryTable(file);
    log = new MessageLog(file);
    buffers = new Buffers(log);
    sending = entryTable.reserve();
    receiving = entryTable.reserve();
    send = sites.anywhere("send");
    ssend = sites.anywhere("ssend");
    recv = sites.anywhere("recv");
    sendrecv = sites.anywhere("sendrecv");
    probe = sites.anywhere("probe");
    iprobe = sites.anywhere("iprobe");
    await = sites.anywhere("await");
    test = sites.anywhere("test");
    Context inner = engine.world();

    world = predefined(inner, 0);
    Thread rank = Thread.currentThread();
    // The record has room for one call, and another thread may end the wait that it shows.
    ThreadLock.onSecondCaller(() -> file.flag(Header.UNPREDICTABLE | Header.UNORDERED));
    sites.watch(
        rank,
        () -> {
          if (ThreadLock.isConcurrent() && ProgramThreads.existBeside(rank)) {
            file.flag(Header.UNPREDICTABLE);
          }
        });
  }

  @Override
  public Context world() {
    return world;
  }

  @Override
  public Context self() {
    return predefined(engine.self(), 1);
  }

  private Context predefined(Context inner, long origin) {
    return new CheckingContext(
        this,
        inner,
        new RecordedCommunicator(
            this, 0, Entry.COMMUNICATOR, origin, inner.rank(), inner.members()),
        true);
  }

  /** For a communicator that no collective of another has made: the same on all its members. */
  long originOf(int[] members) {
    long key = Arrays.stream(members).asLongStream().reduce(2, RecordedCommunicator::mix);
    return RecordedCommunicator.mix(key, groupsMade.merge(key, 1, Integer::sum));
  }

  /** Of a call that may wait for ranks that the record does not name. */
  <T> T inside(int site, Supplier<T> call) {
    log.adaptive();
    file.enter(site, WaitState.INSIDE);
    try {
      return call.get();
    } finally {
      file.leave(WaitState.OUTSIDE);
    }
  }

  @Override
  public int awaitAny(List<Transfer> transfers) {
    List<Transfer> inner =
        transfers.stream()
            .map(one -> one instanceof CheckingTransfer recorded ? recorded.transfer : one)
            .toList();
    log.adaptive();
    markAwaited(transfers, true);
    boolean named = transfers.stream().allMatch(CheckingTransfer.class::isInstance);
    file.enter(sites.anywhere("awaitAny"), named ? WaitState.NEEDS_ANY : WaitState.INSIDE);
    try {
      return engine.awaitAny(inner);
    } finally {
      file.leave(WaitState.OUTSIDE);
      markAwaited(transfers, false);
    }
  }

  private void markAwaited(List<Transfer> transfers, boolean awaited) {
    for (Transfer one : transfers) {
      if (one instanceof CheckingTransfer recorded) {
        entryTable.flag(recorded.id, Entry.AWAITED, awaited);
      }
    }
  }

  @Override
  public void finish() {
    file.reach(Phase.FINALIZING);
    file.enter(sites.anywhere("finalize"), WaitState.INSIDE);
    engine.finish();
    file.leave(WaitState.OUTSIDE);
    file.reach(Phase.FINALIZED);
  }

  @Override
  public void exitEarly() {
    file.flag(Header.EXITED);
    engine.exitEarly();
  }

  @Override
  public void abort(int status) {
    file.reach(Phase.ABORTED);
    file.enter(sites.anywhere("abort"), WaitState.INSIDE);
    engine.abort(status);
  }
}
