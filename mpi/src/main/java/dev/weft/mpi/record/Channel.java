package dev.weft.mpi.record;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.record.RecordLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Recent;
import dev.weft.mpi.record.RecordLayout.Site;
import dev.weft.mpi.record.RecordLayout.Traffic;
import java.lang.invoke.VarHandle;

/**
 * A communicator as the record knows it: by a name that all members share, and ranks of the world.
 */
final class Channel {
  /** The world's rank of each member. */
  final int[] members;

  private final RecordFile file;
  private final Ledger ledger;
  private final long name;
  private final int rank;
  private final int id;
  private int turn;

  /**
   * Enters it in the record.
   *
   * @param origin the same on all members, and different for each call that makes communicators
   */
  Channel(CheckingEngine recorder, int site, long origin, int rank, int[] members) {
    this.members = members;
    this.rank = rank;
    file = recorder.file;
    ledger = recorder.ledger;
    name = mix(origin, members[0]) | 1;
    id = ledger.add(site, Entry.COMMUNICATOR, name, 0, members.length, rank);
  }

  /** For the communicators that the last collective makes. */
  long origin() {
    return mix(name, turn);
  }

  /** Gives the entry's id, as do the other methods that start something. */
  int isend(int site, int destination, int tag) {
    return ledger.add(site, Entry.REQUEST | Entry.SEND, name, 0, sent(destination, tag), tag);
  }

  int irecv(int site, int source, int tag) {
    return ledger.add(site, Entry.REQUEST | Entry.RECEIVE, name, 0, peer(source), wanted(tag));
  }

  void send(BlockingEntry entry, int site, int destination, int tag) {
    entry.fill(site, Entry.AWAITED | Entry.SEND, name, sent(destination, tag), tag);
  }

  void receive(BlockingEntry entry, int site, int flags, int source, int tag) {
    entry.fill(site, flags | Entry.RECEIVE, name, peer(source), wanted(tag));
  }

  /** Counts a message, and gives the world's rank of its destination. */
  int sent(int destination, int tag) {
    int peer = members[destination];
    count(Traffic.sent(peer, Traffic.lane(name, tag)));
    return peer;
  }

  /** Of a message that was too long, not every MPI says where it came from. */
  void received(Envelope message) {
    if (!message.cancelled && !message.truncated) {
      count(Traffic.received(members[message.source], Traffic.lane(name, message.tag)));
    }
  }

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
    return ledger.add(site, flags | Entry.COLLECTIVE, name, turn, 0, 0);
  }

  void close() {
    ledger.remove(id);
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

  private static long mix(long seed, long value) {
    long mixed = (seed ^ (seed >>> 29)) * 0xbf58476d1ce4e5b9L + value + 1;
    mixed = (mixed ^ (mixed >>> 32)) * 0x9e3779b97f4a7c15L;
    return mixed ^ (mixed >>> 32);
  }
}
