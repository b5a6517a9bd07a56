package dev.weft.measure.check.record;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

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

/** Reads a record, which its rank may be writing meanwhile. */
public record RecordReader(MemorySegment memory) {
  /** Whether the rank has finished making it. */
  public boolean isReady() {
    return memory.byteSize() >= Traffic.sent(0, 0) && word(Header.MAGIC) == RecordLayout.MAGIC;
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
    return (stance() != Stance.OUTSIDE && stance() != Stance.POLLING) || phase() != Phase.RUNNING;
  }

  /** Empty if the rank has moved on from that epoch, or has written over its own record. */
  public Optional<RankState> read(long epoch, String host, boolean alive) {
    try {
      RankState state = read(host, alive);
      VarHandle.loadLoadFence();
      return Optional.of(state).filter(_ -> epoch() == epoch);
    } catch (IndexOutOfBoundsException _) {
      return Optional.empty();
    }
  }

  private RankState read(String host, boolean alive) {
    int[] open = new int[Math.clamp(integer(Header.SITES), 0, Site.MOST)];
    List<Operation> operations = new ArrayList<>();
    Set<Operation> receives = new HashSet<>();
    Map<Long, Membership> communicators = new HashMap<>();
    for (int id = 1; id < integer(Header.ENTRIES); id++) {
      Operation entry = entry(Entry.at(id));
      // One that a call was completing when the rank stopped is not forgotten.
      if (entry.has(Entry.HELD) && !entry.has(Entry.AWAITED)) {
        open[entry.site()]++;
      }
      if (entry.has(Entry.COMMUNICATOR) && entry.comm() != 0) {
        communicators.put(entry.comm(), new Membership(entry.peer(), entry.turn()));
      } else if (!entry.has(Entry.IDLE)
          && (entry.has(Entry.AWAITED | Entry.POLLED)
              || (entry.has(Entry.RECEIVE) && receives.add(entry)))) {
        operations.add(entry);
      }
    }
    return new RankState(
        host,
        integer(Header.RANK),
        integer(Header.SIZE),
        alive,
        integer(Header.FLAGS),
        phase(),
        stance(),
        integer(Header.SITE),
        IntStream.range(0, open.length).mapToObj(site -> site(site, open[site])).toList(),
        operations,
        communicators,
        recent(),
        traffic());
  }

  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  private Phase phase() {
    return Phase.values()[integer(Header.PHASE)];
  }

  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  private Stance stance() {
    return Stance.values()[integer(Header.STANCE)];
  }

  private Operation entry(long at) {
    return new Operation(
        small(at + Entry.FLAGS),
        small(at + Entry.SITE),
        word(at + Entry.COMM),
        integer(at + Entry.TURN),
        integer(at + Entry.PEER),
        integer(at + Entry.TAG));
  }

  private RankState.Site site(int index, int open) {
    long at = Site.at(index);
    // Site 0 holds the predefined communicators.
    int holds = index == 0 ? 0 : integer(at + Site.HOLDS);
    return new RankState.Site(
        new Place(
            text(at + Site.CALL),
            text(at + Site.FILE),
            text(at + Site.FUNCTION),
            word(at + Site.ADDRESS),
            (integer(Header.FLAGS) & Header.JAVA) != 0),
        holds,
        open,
        IntStream.range(0, holds == 0 ? 0 : integer(Header.WINDOWS))
            .mapToObj(window -> integer(Site.floor(index, window)))
            .toList(),
        word(at + Site.BALANCE),
        Integer.toUnsignedLong(integer(at + Site.OVERLAPS)),
        integer(at + Site.OVERLAPPED_SITE));
  }

  private List<Collective> recent() {
    long all = word(Header.COLLECTIVES);
    return LongStream.range(Math.max(0, all - Recent.MOST), all)
        .map(index -> Recent.at(index % Recent.MOST))
        .mapToObj(
            at ->
                new Collective(
                    word(at + Recent.COMM),
                    integer(at + Recent.TURN),
                    integer(at + Recent.SITE),
                    integer(at + Recent.ROOT)))
        .toList();
  }

  private Map<Integer, RankState.Traffic> traffic() {
    Map<Integer, RankState.Traffic> all = new HashMap<>();
    for (int peer : IntStream.range(0, integer(Header.SIZE)).toArray()) {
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

  private String text(long at) {
    return memory.getString(Text.at(integer(at)));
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
