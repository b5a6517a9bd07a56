package dev.weft.commands.check.judge;

import java.util.BitSet;

/**
 * What one operation needs of other ranks.
 *
 * @param peers those that have yet to act. Do not change the set.
 * @param tag of a message; else {@code ANY}
 * @param unmet whether it is proven that they have not, so that no wait alone would complete it
 * @param each whether it is held up by any one of the peers, and not only by all together
 */
record Dependency(Deed deed, BitSet peers, int tag, boolean unmet, boolean each) {
  /** What the peers would have to do. */
  enum Deed {
    SEND,
    RECEIVE,
    JOIN,
    FINALIZE
  }

  /** Whether it can never complete if none of these ranks ever acts. */
  boolean isHopeless(BitSet stuck) {
    if (!unmet || !peers.intersects(stuck)) {
      return false;
    }
    return each || peers.stream().allMatch(stuck::get);
  }
}
