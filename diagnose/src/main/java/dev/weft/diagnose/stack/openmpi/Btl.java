package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The byte transports beneath pml ob1: the most exclusive one that reaches a peer carries it. */
final class Btl {
  private final Mca mca;
  private final JobSetup setup;

  Btl(Mca mca) {
    this.mca = mca;
    this.setup = mca.setup();
  }

  TransportSelection select() {
    Optional<String> fault = mca.fault("btl");
    if (fault.isPresent()) {
      return TransportSelection.fails(fault.get());
    }
    if (!mca.list("btl").allows("self")) {
      return TransportSelection.fails(
          mca.cite("btl") + " lacks self, by which a rank reaches itself");
    }
    List<TransportSelection.Candidate> candidates = new ArrayList<>();
    List<String> reasons = new ArrayList<>();
    TransportSelection winner = null;
    String winnerName = "";
    for (String name : byExclusivity()) {
      TransportSelection reach =
          mca.exclusion("btl", name).map(TransportSelection::fails).orElseGet(() -> reach(name));
      if (reach.outcome() instanceof TransportSelection.Fails(String reason)) {
        candidates.add(TransportSelection.Candidate.lost(name, reason));
        reasons.add(name + ": " + reason);
      } else if (winner != null) {
        candidates.add(TransportSelection.Candidate.lost(name, "yields to " + winnerName));
      } else if (reach.outcome() instanceof TransportSelection.Unknown) {
        return reach;
      } else {
        winner = reach;
        winnerName = name;
        candidates.add(
            TransportSelection.Candidate.won(name, "the first that reaches the other ranks"));
      }
    }
    String failure = "no btl reaches the other ranks (" + String.join("; ", reasons) + ")";
    return (winner == null ? TransportSelection.fails(failure) : winner).under("btl", candidates);
  }

  private List<String> byExclusivity() {
    // Where the version is not known, sm may be the shared-memory component's name.
    boolean saysSm =
        !setup.is("<5") && !mca.list("btl").excluding() && mca.list("btl").allows("sm");
    return Stream.of(saysSm ? "sm" : mca.sharedMemory(), "uct", "openib", "tcp")
        .filter(name -> !name.equals("uct") || new Uct(mca).takesPart())
        .filter(name -> mca.mayHave("btl", name) && !(name.equals("openib") && setup.is(">=5")))
        .toList();
  }

  private TransportSelection reach(String name) {
    return switch (name) {
      case "tcp" -> new TcpLinks(mca).reach();
      case "uct" -> new Uct(mca).reach();
      case "openib" -> new Openib(mca).reach();
      default ->
          setup.oneNode()
              ? TransportSelection.runs(Medium.SHM, List.of())
              : TransportSelection.fails("reaches no other host");
    };
  }
}
