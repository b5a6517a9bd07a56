package dev.weft.commands.check.record;

import static dev.weft.mpi.record.RecordLayout.ANY;
import static java.util.Objects.checkFromToIndex;
import static java.util.Objects.checkIndex;

import dev.weft.commands.check.record.RankState.Collective;
import dev.weft.commands.check.record.RankState.Membership;
import dev.weft.commands.check.record.RankState.Operation;
import dev.weft.commands.shared.record.RawCallSite;
import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.CheckLayout.Progress;
import dev.weft.mpi.record.CheckLayout.Recent;
import dev.weft.mpi.record.CheckLayout.Traffic;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.Purpose;
import dev.weft.mpi.record.RecordLayout.Site;
import dev.weft.mpi.record.RecordLayout.WaitState;
import dev.weft.mpi.record.Reduction;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Reads a record, which its rank may be writing meanwhile. A faulty program may have written
 * anything there, so no index leaves this class unchecked.
 *
 * @param alone whether it is known that no thread could act but the one that is in MPI
 */
public record RecordReader(RecordBytes bytes, boolean alone) {
  public RecordReader(RecordBytes bytes) {
    this(bytes, false);
  }

  /** The part of the epoch that came from polls which found nothing. */
  public long idleEpochs() {
    return bytes.word(Progress.at(Progress.IDLE_EPOCHS));
  }

  /** Changes whenever the rank enters or leaves a call. */
  public long epoch() {
    return bytes.word(Header.EPOCH);
  }

  /** Whether only other ranks can bring a change: it is in a call, or has made its last. */
  public boolean isPassive() {
    try {
      WaitState waitState = waitState();
      return (waitState != WaitState.OUTSIDE && waitState != WaitState.POLLING)
          || bytes.phase() != Phase.RUNNING;
    } catch (IndexOutOfBoundsException _) {
      return false;
    }
  }

  /** Empty if the rank has moved on from that epoch, or has written over its own record. */
  public Optional<RankState> read(long epoch, String host, boolean alive) {
    Optional<RankState> state = readMoving(host, alive);
    VarHandle.loadLoadFence();
    return state.filter(_ -> epoch() == epoch);
  }

  /** For a rank that polls, or is being killed: it is taken as it is found. */
  public Optional<RankState> readMoving(String host, boolean alive) {
    try {
      return bytes.isReady(Purpose.CHECK) ? Optional.of(read(host, alive)) : Optional.empty();
    } catch (IndexOutOfBoundsException _) {
      return Optional.empty();
    }
  }

  private RankState read(String host, boolean alive) {
    // A rank takes its waitState when the entries that it waits for are all there.
    WaitState waitState = waitState();
    VarHandle.loadLoadFence();
    int size = bytes.size();
    List<RawCallSite> places = bytes.places();
    int sites = places.size();
    int entries = bytes.integer(Header.ENTRIES);
    checkFromToIndex(Entry.at(1), Entry.at(entries), Traffic.sent(0, 0));
    int[] open = new int[sites];
    int[] active = new int[sites];
    List<Operation> operations = new ArrayList<>();
    Set<Operation> receives = new HashSet<>();
    Map<Long, Membership> communicators = new HashMap<>();
    for (int id = 1; id < entries; id++) {
      Operation entry = entry(Entry.at(id), sites);
      // One that a call was completing when the rank stopped is not forgotten.
      if (entry.has(Entry.HELD) && !entry.has(Entry.AWAITED)) {
        open[entry.site()]++;
        active[entry.site()] += entry.has(Entry.REQUEST) && !entry.has(Entry.IDLE) ? 1 : 0;
      }
      if (entry.has(Entry.SHARED) && entry.comm() != 0) {
        communicators.put(entry.comm(), new Membership(entry.peer(), entry.turn()));
      } else if (!entry.has(Entry.IDLE)
          && (entry.has(Entry.AWAITED | Entry.POLLED)
              || (entry.has(Entry.RECEIVE) && receives.add(entry)))) {
        operations.add(withPeerAmong(size, entry));
      }
    }
    boolean othersMayAct =
        bytes.has(Header.THREADED) && alive && !alone && bytes.phase() == Phase.RUNNING;
    HistoryReader history = new HistoryReader(bytes, sites);
    return new RankState(
        host,
        bytes.rank(),
        size,
        alive,
        bytes.integer(Header.FLAGS) | (othersMayAct ? Header.UNPREDICTABLE : 0),
        bytes.phase(),
        waitState,
        checkIndex(bytes.integer(Header.SITE), sites),
        IntStream.range(0, sites)
            .mapToObj(site -> site(site, open, active[site], places.get(site)))
            .toList(),
        operations,
        communicators,
        recent(history),
        traffic(size),
        history.read(!alive));
  }

  private static Operation withPeerAmong(int size, Operation operation) {
    if (operation.comm() != 0 && (operation.has(Entry.SEND) || operation.peer() != ANY)) {
      checkIndex(operation.peer(), size);
    }
    return operation;
  }

  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  private WaitState waitState() {
    return WaitState.values()[bytes.integer(Header.WAIT_STATE)];
  }

  private Operation entry(long at, int sites) {
    return new Operation(
        bytes.small(at + Entry.FLAGS),
        checkIndex(bytes.small(at + Entry.SITE), sites),
        bytes.word(at + Entry.COMM),
        bytes.integer(at + Entry.TURN),
        bytes.integer(at + Entry.PEER),
        bytes.integer(at + Entry.TAG));
  }

  private RankState.Site site(int index, int[] open, int active, RawCallSite place) {
    long at = Site.at(index);
    // Site 0 holds the predefined communicators.
    int holds = index == 0 ? 0 : bytes.integer(at + Site.HOLDS);
    int windows = holds == 0 ? 0 : bytes.integer(Header.WINDOWS);
    checkIndex(windows, Site.WINDOWS + 1);
    return new RankState.Site(
        place,
        holds,
        open[index],
        active,
        IntStream.range(0, windows)
            .mapToObj(window -> bytes.integer(Site.floor(index, window)))
            .toList(),
        new RankState.Checksums(
            bytes.word(at + Site.CHECKSUM),
            bytes.small(at + Site.UNSIZED) == 0 ? bytes.word(at + Site.SIZES_CHECKSUM) : null,
            bytes.small(at + Site.UNTYPED) == 0 ? bytes.word(at + Site.TYPES_CHECKSUM) : null));
  }

  /** Without the oldest, which a rank may have been writing over when it was killed. */
  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  private List<Collective> recent(HistoryReader history) {
    long all = bytes.word(Header.COLLECTIVES);
    return LongStream.range(Math.max(0, all - Recent.MOST + 1), all)
        .map(index -> Recent.at(index % Recent.MOST))
        .mapToObj(
            at ->
                new Collective(
                    bytes.word(at + Recent.COMM),
                    bytes.integer(at + Recent.TURN),
                    checkIndex(bytes.integer(at + Recent.SITE), history.sites()),
                    bytes.integer(at + Recent.ROOT),
                    Reduction.values()[bytes.integer(at + Recent.OPERATOR)],
                    history.payload(at + Recent.SENT),
                    history.payload(at + Recent.RECEIVED)))
        .toList();
  }

  private Map<Integer, RankState.Traffic> traffic(int size) {
    Map<Integer, RankState.Traffic> all = new HashMap<>();
    for (int peer : IntStream.range(0, size).toArray()) {
      Map<Integer, Integer> sent = counts(lane -> Traffic.sent(peer, lane));
      Map<Integer, Integer> received = counts(lane -> Traffic.received(peer, lane));
      if (!sent.isEmpty() || !received.isEmpty()) {
        all.put(peer, new RankState.Traffic(sent, received));
      }
    }
    return all;
  }

  private Map<Integer, Integer> counts(IntToLongFunction address) {
    Map<Integer, Integer> counts = new HashMap<>();
    for (int lane = 0; lane < Traffic.LANES; lane++) {
      int count = bytes.small(address.applyAsLong(lane));
      if (count != 0) {
        counts.put(lane, count);
      }
    }
    return Map.copyOf(counts);
  }
}
