package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.stack.Selection;
import java.util.List;
import java.util.Optional;

/** Open MPI's choice of the component that carries point-to-point messages. */
final class Pml {
  private static final List<String> CARRIERS = List.of("ucx", "cm", "ob1");
  private static final int OB1_PRIORITY = 20;

  private final Mca mca;

  Pml(Mca mca) {
    this.mca = mca;
  }

  Selection select() {
    Optional<String> fault =
        mca.essential().stream().flatMap(framework -> mca.fault(framework).stream()).findFirst();
    if (fault.isPresent()) {
      return Selection.fails(fault.get());
    }
    if (mca.installed("pml").isEmpty() || !mca.situation().knowsAdapters()) {
      return forced();
    }
    if (mca.mayHave("pml", "yalla") && mca.list("pml").allows("yalla")) {
      return Selection.unknown("weft has no model of pml yalla");
    }
    List<Bid> bids =
        CARRIERS.stream()
            .map(
                name ->
                    Optional.of("not installed")
                        .filter(_ -> !mca.mayHave("pml", name))
                        .or(() -> mca.exclusion("pml", name))
                        .map(reason -> Bid.withdrawn(name, reason))
                        .orElseGet(() -> bid(name)))
            .toList();
    return Bid.decide("pml", bids);
  }

  /** What the settings decide on any host. */
  private Selection forced() {
    List<String> left =
        CARRIERS.stream()
            .filter(name -> mca.list("pml").allows(name) && mca.mayHave("pml", name))
            .toList();
    if (left.size() != 1) {
      return Selection.unknown("the pml depends on the adapters and on what is installed");
    }
    Bid only = bid(left.getFirst());
    return only.below()
        .under("pml", List.of(Selection.Candidate.won(only.name(), "left by " + mca.cite("pml"))));
  }

  private Bid bid(String name) {
    return switch (name) {
      case "ucx" -> new UcxGate(mca).bid();
      case "cm" -> new Mtl(mca).bid();
      default -> new Bid(name, mca.priority("pml", name, OB1_PRIORITY), "", new Btl(mca).select());
    };
  }
}
