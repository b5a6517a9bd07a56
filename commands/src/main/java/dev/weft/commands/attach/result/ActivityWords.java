package dev.weft.commands.attach.result;

import dev.weft.commands.attach.result.AttachResult.Group;
import dev.weft.diagnose.report.Wording;
import java.util.BitSet;
import java.util.Collection;

/** Ranks and what they do, in the same words in findings and in views. */
public final class ActivityWords {
  private ActivityWords() {}

  /** {@code rank 3}, {@code ranks 0-7,9}. */
  public static String ranks(Collection<Integer> ranks) {
    BitSet set = new BitSet();
    ranks.forEach(set::set);
    return Wording.ranks(set);
  }

  /** {@code rank 3 is}, {@code ranks 0-7 are}. */
  public static String ranksAre(Collection<Integer> ranks) {
    return ranks(ranks) + (ranks.size() == 1 ? " is" : " are");
  }

  /** {@code ranks 1-3 wait in MPI_Barrier}. */
  public static String sentence(Group group) {
    String who = ranks(group.ranks());
    String s = group.ranks().size() == 1 ? "s" : "";
    String in = group.call().isEmpty() ? "" : " in " + group.call();
    return switch (group.activity()) {
      case STOPPED -> ranksAre(group.ranks()) + " stopped" + in;
      case BLOCKED ->
          ranksAre(group.ranks()) + " blocked in the kernel" + (in.isEmpty() ? "" : "," + in);
      case UNKNOWN -> who + " show" + s + " no stack";
      case IDLE ->
          who
              + (in.isEmpty() ? " spin" + s : " wait" + s)
              + " outside MPI"
              + (in.isEmpty() ? "" : "," + in);
      case WAITING -> who + " wait" + s + in;
      case POLLING -> who + " poll" + s + " with " + group.call();
      case COMMUNICATING -> who + " communicate" + s + ", most often" + in;
      case COMPUTING -> who + " compute" + s;
    };
  }
}
