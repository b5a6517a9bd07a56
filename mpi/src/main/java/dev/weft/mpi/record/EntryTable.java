package dev.weft.mpi.record;

import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Site;

/** The record's entries, and each site's count of them over time. An id of 0 is no entry. */
final class EntryTable {
  private final RecordFile file;
  private final char[] freeIds = new char[Entry.MOST];
  private int freeCount;
  private boolean openedInThisStep;
  private long steps;
  private long stepsPerWindow = 1;

  EntryTable(RecordFile file) {
    this.file = file;
  }

  int add(int site, int flags, long comm, int turn, int peer, int tag) {
    if (freeCount == 0 && file.get(Header.ENTRIES) == Entry.MOST) {
      file.flag(Header.OVERFLOWED);
      return 0;
    }
    int id = freeCount > 0 ? freeIds[--freeCount] : file.add(Header.ENTRIES, 1) - 1;
    long at = Entry.at(id);
    file.putLong(at + Entry.COMM, comm);
    file.put(at + Entry.TURN, turn);
    file.put(at + Entry.PEER, peer);
    file.put(at + Entry.TAG, tag);
    file.putShort(at + Entry.SITE, site);
    file.putShort(at + Entry.FLAGS, flags);
    if ((flags & Entry.HELD) != 0) {
      file.put(Site.at(site) + Site.HOLDS, flags & Entry.HELD);
      file.add(Site.at(site) + Site.OPEN, 1);
      openedInThisStep = true;
    }
    return id;
  }

  BlockingEntry reserve() {
    return new BlockingEntry(file, Entry.at(add(0, 0, 0, 0, 0, 0)));
  }

  void flag(int id, int flag, boolean on) {
    long at = Entry.at(id) + Entry.FLAGS;
    file.putShort(at, on ? file.getShort(at) | flag : file.getShort(at) & ~flag);
  }

  void remove(int id) {
    if (id == 0) {
      return;
    }
    long at = Entry.at(id);
    if ((file.getShort(at + Entry.FLAGS) & Entry.HELD) != 0) {
      long site = Site.at(file.getShort(at + Entry.SITE));
      int open = file.add(site + Site.OPEN, -1);
      file.put(site + Site.LOWEST, Math.min(open, file.get(site + Site.LOWEST)));
    }
    file.putShort(at + Entry.FLAGS, 0);
    freeIds[freeCount++] = (char) id;
  }

  /** Completing requests is a step only after one was started, so that a clean-up is none. */
  void completion() {
    if (openedInThisStep) {
      step();
    }
  }

  /** Growth is measured over steps. Each blocking call is one. */
  void step() {
    if (++steps >= stepsPerWindow) {
      steps = 0;
      closeWindow();
    }
    openedInThisStep = false;
  }

  /** When the windows are used up, each two become one, so that they always span the whole run. */
  private void closeWindow() {
    int window = file.get(Header.WINDOWS);
    boolean full = window + 1 == Site.WINDOWS;
    for (int site = 0; site < file.get(Header.SITES); site++) {
      long at = Site.at(site);
      file.put(Site.floor(site, window), file.get(at + Site.LOWEST));
      file.put(at + Site.LOWEST, file.get(at + Site.OPEN));
      for (int i = 0; full && i < Site.WINDOWS; i += 2) {
        int lower = Math.min(file.get(Site.floor(site, i)), file.get(Site.floor(site, i + 1)));
        file.put(Site.floor(site, i / 2), lower);
      }
    }
    file.put(Header.WINDOWS, full ? Site.WINDOWS / 2 : window + 1);
    stepsPerWindow *= full ? 2 : 1;
  }
}
