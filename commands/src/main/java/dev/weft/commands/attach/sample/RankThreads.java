package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.sample.RankSample.Sign;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The program's threads in one rank. MPI's progress threads are not among them. */
record RankThreads(List<ThreadTrace> all) {
  /**
   * The one that speaks for the rank. That is the main thread, so that a heartbeat does not hide
   * its hang, unless it leaves the work to the others.
   */
  Optional<ThreadTrace> leading() {
    List<ThreadTrace> known =
        all.stream().filter(it -> it.positions().size() >= ThreadTrace.FEWEST).toList();
    return known.stream()
        .filter(it -> it.main() && it.activity() != Activity.IDLE)
        .findFirst()
        .or(
            () ->
                known.stream()
                    .filter(
                        it ->
                            it.activity() != Activity.IDLE
                                || known.stream().anyMatch(ThreadTrace::main))
                    .max(
                        Comparator.comparing(ThreadTrace::activity)
                            .thenComparing(ThreadTrace::main)));
  }

  Set<Sign> signs() {
    Set<Sign> signs = EnumSet.noneOf(Sign.class);
    leading()
        .ifPresent(
            leading -> {
              boolean others =
                  all.stream()
                      .filter(it -> !it.equals(leading))
                      .anyMatch(it -> !it.isParked() && !it.dependsOnOthers());
              add(signs, Sign.OTHER_THREADS, others);
              add(signs, Sign.DEPENDS_ON_OTHERS, !others && leading.dependsOnOthers());
              add(signs, Sign.MOSTLY_WORKS, 2 * leading.working() >= leading.positions().size());
              add(signs, Sign.COMPUTES_LATELY, leading.lately().activity() == Activity.COMPUTING);
              add(signs, Sign.ONE_PLACE, leading.isInOnePlace());
              add(signs, Sign.WOKE, leading.woke());
            });
    return signs;
  }

  private static void add(Set<Sign> signs, Sign sign, boolean holds) {
    if (holds) {
      signs.add(sign);
    }
  }
}
