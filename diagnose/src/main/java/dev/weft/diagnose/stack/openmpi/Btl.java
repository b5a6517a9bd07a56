package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.Situation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The byte transports beneath pml ob1: the most exclusive one that reaches a peer carries it. */
final class Btl {
  private final Mca mca;
  private final Situation situation;

  Btl(Mca mca) {
    this.mca = mca;
    this.situation = mca.situation();
  }

  Selection select() {
    Optional<String> fault = mca.fault("btl");
    if (fault.isPresent()) {
      return Selection.fails(fault.get());
    }
    if (!mca.list("btl").allows("self")) {
      return Selection.fails(mca.cite("btl") + " lacks self, by which a rank reaches itself");
    }
    List<Selection.Candidate> candidates = new ArrayList<>();
    List<String> reasons = new ArrayList<>();
    Selection winner = null;
    String winnerName = "";
    for (String name : byExclusivity()) {
      Selection reach =
          mca.exclusion("btl", name).map(Selection::fails).orElseGet(() -> reach(name));
      if (reach.outcome() instanceof Selection.Fails(String reason)) {
        candidates.add(Selection.Candidate.lost(name, reason));
        reasons.add(name + ": " + reason);
      } else if (winner != null) {
        candidates.add(Selection.Candidate.lost(name, "yields to " + winnerName));
      } else if (reach.outcome() instanceof Selection.Unknown) {
        return reach;
      } else {
        winner = reach;
        winnerName = name;
        candidates.add(Selection.Candidate.won(name, "the first that reaches the other ranks"));
      }
    }
    String failure = "no btl reaches the other ranks (" + String.join("; ", reasons) + ")";
    return (winner == null ? Selection.fails(failure) : winner).under("btl", candidates);
  }

  private List<String> byExclusivity() {
    // Where the version is not known, sm may be the shared-memory component's name.
    boolean saysSm =
        !situation.is("<5") && !mca.list("btl").excluding() && mca.list("btl").allows("sm");
    return Stream.of(saysSm ? "sm" : mca.sharedMemory(), "uct", "openib", "tcp")
        .filter(name -> !name.equals("uct") || new Uct(mca).takesPart())
        .filter(name -> mca.mayHave("btl", name) && !(name.equals("openib") && situation.is(">=5")))
        .toList();
  }

  private Selection reach(String name) {
    return switch (name) {
      case "tcp" -> new TcpLinks(mca).reach();
      case "uct" -> new Uct(mca).reach();
      case "openib" -> new Openib(mca).reach();
      default ->
          situation.oneNode()
              ? Selection.runs(Medium.SHM, List.of())
              : Selection.fails("reaches no other host");
    };
  }
}
