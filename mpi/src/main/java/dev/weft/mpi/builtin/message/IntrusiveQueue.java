package dev.weft.mpi.builtin.message;

import org.jspecify.annotations.Nullable;

/** A queue that is threaded through its entries, each of which is in one chain at most. */
@SuppressWarnings({"unchecked", "ReferenceEquality"}) // only a T is ever linked
public final class IntrusiveQueue<T extends QueueEntry> {
  private @Nullable T first;
  private @Nullable T last;

  public boolean isEmpty() {
    return first == null;
  }

  public @Nullable T first() {
    return first;
  }

  public @Nullable T after(T entry) {
    return (T) entry.next;
  }

  public void add(T entry) {
    if (last == null) {
      first = entry;
    } else {
      last.next = entry;
    }
    last = entry;
  }

  /** Adds at the front. */
  public void putBack(T entry) {
    entry.next = first;
    first = entry;
    if (last == null) {
      last = entry;
    }
  }

  /** Says whether it was there. */
  public boolean remove(T entry) {
    T before = null;
    for (T at = first; at != entry; before = at, at = after(at)) {
      if (at == null) {
        return false;
      }
    }
    if (before == null) {
      first = after(entry);
    } else {
      before.next = entry.next;
    }
    if (last == entry) {
      last = before;
    }
    entry.next = null;
    return true;
  }
}
