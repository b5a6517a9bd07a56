package dev.weft.mpi.record;

import dev.weft.mpi.record.CheckLayout.Entry;

/**
 * An entry that is kept for the send, or the receive, of whichever blocking call is under way.
 * Taking one from the {@link EntryTable} each time would add a third to the time of a short
 * message.
 */
record BlockingEntry(RecordFile file, long at) {
  void fill(int site, int flags, long comm, int peer, int tag) {
    file.putLong(at + Entry.COMM, comm);
    file.putPair(at + Entry.PEER, peer, tag);
    file.putShortPair(at + Entry.SITE, site, flags);
  }

  void clear() {
    file.putShort(at + Entry.FLAGS, 0);
  }
}
