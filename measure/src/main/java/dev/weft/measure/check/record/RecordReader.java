package dev.weft.measure.check.record;

import static dev.weft.mpi.check.RecordLayout.ANY;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.util.Objects.checkFromToIndex;
import static java.util.Objects.checkIndex;

import dev.weft.measure.check.record.RankState.Collective;
import dev.weft.measure.check.record.RankState.Membership;
import dev.weft.measure.check.record.RankState.Operation;
import dev.weft.measure.check.record.RankState.Place;
import dev.weft.mpi.check.RecordLayout;
import dev.weft.mpi.check.RecordLayout.Entry;
import dev.weft.mpi.check.RecordLayout.Header;
import dev.weft.mpi.check.RecordLayout.Phase;
import dev.weft.mpi.check.RecordLayout.Recent;
import dev.weft.mpi.check.RecordLayout.Site;
import dev.weft.mpi.check.RecordLayout.Stance;
import dev.weft.mpi.check.RecordLayout.Text;
import dev.weft.mpi.check.RecordLayout.Traffic;
import java.lang.foreign.MemorySegment;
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
 */
public record RecordReader(MemorySegment memory) {
  /** Whether the rank has finished making it. */
  public boolean isReady() {
    return memory.byteSize() >= Traffic.sent(0, 0)
        && word(Header.MAGIC) == RecordLayout.MAGIC
        && memory.byteSize() == Traffic.sent(integer(Header.SIZE), 0);
  }

  /** Changes whenever the rank enters or leaves a call. */
  public long epoch() {
    return word(Header.EPOCH);
  }

  public int pid() {
    return integer(Header.PID);
  }

  /** Whether only other ranks can bring a change: it is in a call, or has made its last. */
  public boolean isPassive() {
    try {
      Stance stance = stance();
      return (stance != Stance.OUTSIDE && stance != Stance.POLLING) || phase() != Phase.RUNNING;
    } catch (IndexOutOfBoundsException _) {
      return false;
    }
  }

  /** Empty if the rank has moved on from that epoch, or has written over its own record. */
  public Optional<RankState> read(long epoch, String host, boolean alive) {
    if (!isReady()) {
      return Optional.empty();
    }
    try {
      RankState state = read(host, alive);
      VarHandle.loadLoadFence();
      return Optional.of(state).filter(_ -> epoch() == epoch);
    } catch (IndexOutOfBoundsException _) {
      return Optional.empty();
    }
  }

  private RankState read(String host, boolean alive) {
    // A rank takes its stance when the entries that it waits for are all there.
    Stance stance = stance();
    VarHandle.loadLoadFence();
    int size = integer(Header.SIZE);
    int sites = checkIndex(integer(Header.SITES), Site.MOST + 1);
    int entries = integer(Header.ENTRIES);
    checkFromToIndex(Entry.at(1), Entry.at(entries), Traffic.sent(0, 0));
    int[] open = new int[sites];
    List<Operation> operations = new ArrayList<>();
    Set<Operation> receives = new HashSet<>();
    Map<Long, Membership> communicators = new HashMap<>();
    for (int id = 1; id < entries; id++) {
      Operation entry = entry(Entry.at(id), sites);
      // One that a call was completing when the rank stopped is not forgotten.
      if (entry.has(Entry.HELD) && !entry.has(Entry.AWAITED)) {
        open[entry.site()]++;
      }
      if (entry.has(Entry.COMMUNICATOR) && entry.comm() != 0) {
        communicators.put(entry.comm(), new Membership(entry.peer(), entry.turn()));
      } else if (!entry.has(Entry.IDLE)
          && (entry.has(Entry.AWAITED | Entry.POLLED)
              || (entry.has(Entry.RECEIVE) && receives.add(entry)))) {
        operations.add(withPeerAmong(size, entry));
      }
    }
    Map<Integer, String> names = new HashMap<>();
    return new RankState(
        host,
        checkIndex(integer(Header.RANK), size),
        size,
        alive,
        integer(Header.FLAGS),
        phase(),
        stance,
        checkIndex(integer(Header.SITE), sites),
        IntStream.range(0, sites).mapToObj(site -> site(site, open, names)).toList(),
        operations,
        communicators,
        recent(sites),
        traffic(size));
  }

  private static Operation withPeerAmong(int size, Operation operation) {
    if (operation.comm() != 0 && (operation.has(Entry.SEND) || operation.peer() != ANY)) {
      checkIndex(operation.peer(), size);
    }
    return operation;
  }

  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  private Phase phase() {
    return Phase.values()[integer(Header.PHASE)];
  }

  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  private Stance stance() {
    return Stance.values()[integer(Header.STANCE)];
  }

  private Operation entry(long at, int sites) {
    return new Operation(
        small(at + Entry.FLAGS),
        checkIndex(small(at + Entry.SITE), sites),
        word(at + Entry.COMM),
        integer(at + Entry.TURN),
        integer(at + Entry.PEER),
        integer(at + Entry.TAG));
  }

  private RankState.Site site(int index, int[] open, Map<Integer, String> names) {
    long at = Site.at(index);
    // Site 0 holds the predefined communicators.
    int holds = index == 0 ? 0 : integer(at + Site.HOLDS);
    int windows = holds == 0 ? 0 : integer(Header.WINDOWS);
    checkFromToIndex(Site.floor(index, 0), Site.floor(index, windows), Site.at(index + 1));
    return new RankState.Site(
        new Place(
            names.computeIfAbsent(integer(at + Site.CALL), this::name),
            names.computeIfAbsent(integer(at + Site.FILE), this::name),
            names.computeIfAbsent(integer(at + Site.FUNCTION), this::name),
            word(at + Site.ADDRESS),
            (integer(Header.FLAGS) & Header.JAVA) != 0),
        holds,
        open[index],
        IntStream.range(0, windows).mapToObj(window -> integer(Site.floor(index, window))).toList(),
        word(at + Site.BALANCE),
        Integer.toUnsignedLong(integer(at + Site.OVERLAPS)),
        checkIndex(integer(at + Site.OVERLAPPED_SITE), open.length));
  }

  /** Without the oldest, which a rank may have been writing over when it was killed. */
  private List<Collective> recent(int sites) {
    long all = word(Header.COLLECTIVES);
    return LongStream.range(Math.max(0, all - Recent.MOST + 1), all)
        .map(index -> Recent.at(index % Recent.MOST))
        .mapToObj(
            at ->
                new Collective(
                    word(at + Recent.COMM),
                    integer(at + Recent.TURN),
                    checkIndex(integer(at + Recent.SITE), sites),
                    integer(at + Recent.ROOT)))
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
      int count = small(address.applyAsLong(lane));
      if (count != 0) {
        counts.put(lane, count);
      }
    }
    return Map.copyOf(counts);
  }

  /** Empty unless a name starts there, so that all together are no longer than the text. */
  private String name(int start) {
    MemorySegment text = memory.asSlice(Text.at(0), Site.at(0) - Text.at(0));
    return start != 0 && text.get(JAVA_BYTE, start - 1L) == 0 ? text.getString(start) : "";
  }

  private long word(long at) {
    return memory.get(JAVA_LONG, at);
  }

  private int integer(long at) {
    return memory.get(JAVA_INT, at);
  }

  private int small(long at) {
    return Short.toUnsignedInt(memory.get(JAVA_SHORT, at));
  }
}
