package dev.weft.mpi.record;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.CheckLayout.Recent;
import dev.weft.mpi.record.CheckLayout.Traffic;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Site;
import java.lang.invoke.VarHandle;

/**
 * A communicator as the record knows it: by a name that all members share, and ranks of the world.
 */
final class RecordedCommunicator {
  /** The world's rank of each member. */
  final int[] members;

  private final RecordFile file;
  private final EntryTable entryTable;
  private final MessageLog log;
  private final long name;
  private final int rank;
  private final int id;
  private int turn;

  /**
   * Enters it in the record.
   *
   * @param kind a flag of {@link Entry}: a communicator, a window or a file
   * @param origin the same on all members, and different for each call that makes communicators
   */
  RecordedCommunicator(
      CheckingEngine recorder, int site, int kind, long origin, int rank, int[] members) {
    this.members = members;
    this.rank = rank;
    file = recorder.file;
    entryTable = recorder.entryTable;
    log = recorder.log;
    name = mix(origin, members[0]) | 1;
    id = entryTable.add(site, kind, name, 0, members.length, rank);
  }

  /** For the communicators that the last collective makes. */
  long origin() {
    return mix(name, turn);
  }

  /** Gives the entry's id, as do the other methods that make one. */
  int request(int site, int kind, int peer, int tag) {
    return entryTable.add(site, Entry.REQUEST | kind, name, 0, peer(peer), wanted(tag));
  }

  void block(BlockingEntry entry, int site, int flags, int peer, int tag) {
    entry.fill(site, flags, name, peer(peer), wanted(tag));
  }

  /** Counts a message, and gives its number in the log. */
  long sent(int site, int destination, int tag, Element type, long count) {
    int peer = members[destination];
    BasicType basic = MessageLog.basic(type, count);
    count(Traffic.sent(peer, Traffic.lane(name, tag)));
    log.flow(Entry.SEND, site, name, peer, tag, basic);
    return log.start(Entry.SEND, site, name, peer, tag, basic, type.bytes(count));
  }

  /** Gives the receive's number in the log. */
  long posted(int site, int source, int tag, Element type, long count) {
    if (source < 0) {
      log.adaptive();
    }
    BasicType basic = MessageLog.basic(type, count);
    return log.start(
        Entry.RECEIVE, site, name, peer(source), wanted(tag), basic, type.bytes(count));
  }

  /** Of a message that was too long, not every MPI says where it came from. */
  void received(int site, long event, BasicType basic, Envelope message) {
    if (message.truncated) {
      doubt(site, Entry.RECEIVE, RecordLayout.ANY, RecordLayout.ANY);
    } else if (!message.cancelled) {
      int peer = members[message.source];
      count(Traffic.received(peer, Traffic.lane(name, message.tag)));
      log.flow(Entry.RECEIVE, site, name, peer, message.tag, basic);
      log.received(event, peer, message.tag);
    }
  }

  void doubt(int site, int kind, int peer, int tag) {
    log.doubt(kind, site, name, peer(peer), wanted(tag));
  }

  /** Gives the number in the log of the collective that {@link #collective} has just entered. */
  long logCollective(int site) {
    return log.start(Entry.COLLECTIVE, site, name, 0, turn, BasicType.UNKNOWN, 0);
  }

  /** The library itself compares the members' counts, types and operators. */
  int collective(int site, int flags, String call, int root) {
    file.put(Entry.at(id) + Entry.TURN, ++turn);
    long all = file.getLong(Header.COLLECTIVES);
    long at = Recent.at(all % Recent.MOST);
    file.putLong(at + Recent.COMM, name);
    file.put(at + Recent.TURN, turn);
    file.put(at + Recent.ROOT, root);
    file.put(at + Recent.SITE, site);
    VarHandle.storeStoreFence();
    file.putLong(Header.COLLECTIVES, all + 1);
    // The first member weighs as much as all the others together.
    long weight = rank == 0 ? members.length - 1 : -1;
    long checksum = Site.at(site) + Site.CHECKSUM;
    file.putLong(
        checksum, file.getLong(checksum) + weight * mix(mix(origin(), call.hashCode()), root));
    return entryTable.add(site, flags | Entry.COLLECTIVE, name, turn, 0, 0);
  }

  void close() {
    entryTable.remove(id);
  }

  /** Wildcards are negative. */
  private int peer(int source) {
    return source < 0 ? RecordLayout.ANY : members[source];
  }

  private static int wanted(int tag) {
    return Math.max(tag, RecordLayout.ANY);
  }

  private void count(long at) {
    file.putShort(at, file.getShort(at) + 1);
  }

  static long mix(long seed, long value) {
    long mixed = (seed ^ (seed >>> 29)) * 0xbf58476d1ce4e5b9L + value + 1;
    mixed = (mixed ^ (mixed >>> 32)) * 0x9e3779b97f4a7c15L;
    return mixed ^ (mixed >>> 32);
  }
}
