package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.stack.TransportSelection;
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

  TransportSelection select() {
    Optional<String> fault =
        mca.essential().stream().flatMap(framework -> mca.fault(framework).stream()).findFirst();
    if (fault.isPresent()) {
      return TransportSelection.fails(fault.get());
    }
    if (mca.installed("pml").isEmpty() || !mca.setup().knowsAdapters()) {
      return forced();
    }
    if (mca.mayHave("pml", "yalla") && mca.list("pml").allows("yalla")) {
      return TransportSelection.unknown("weft has no model of pml yalla");
    }
    List<ComponentOffer> offers =
        CARRIERS.stream()
            .map(
                name ->
                    Optional.of("not installed")
                        .filter(_ -> !mca.mayHave("pml", name))
                        .or(() -> mca.exclusion("pml", name))
                        .map(reason -> ComponentOffer.withdrawn(name, reason))
                        .orElseGet(() -> offer(name)))
            .toList();
    return ComponentOffer.decide("pml", offers);
  }

  /** What the settings decide on any host. */
  private TransportSelection forced() {
    List<String> left =
        CARRIERS.stream()
            .filter(name -> mca.list("pml").allows(name) && mca.mayHave("pml", name))
            .toList();
    if (left.size() != 1) {
      return TransportSelection.unknown("the pml depends on the adapters and on what is installed");
    }
    ComponentOffer only = offer(left.getFirst());
    return only.below()
        .under(
            "pml",
            List.of(TransportSelection.Candidate.won(only.name(), "left by " + mca.cite("pml"))));
  }

  private ComponentOffer offer(String name) {
    return switch (name) {
      case "ucx" -> new PmlUcx(mca).offer();
      case "cm" -> new Mtl(mca).offer();
      default ->
          new ComponentOffer(
              name, mca.priority("pml", name, OB1_PRIORITY), "", new Btl(mca).select());
    };
  }
}
