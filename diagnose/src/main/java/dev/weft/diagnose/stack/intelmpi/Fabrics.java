package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.libfabric.Providers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Intel MPI's choice of a fabric, and of a provider in its own libfabric. */
final class Fabrics {
  static final String FABRICS = "I_MPI_FABRICS";
  static final String PROVIDER = "I_MPI_OFI_PROVIDER";

  /** Up to 2018 the library had fabrics of its own, and libfabric was one of them. */
  static final String BEFORE_OFI = "<2019";

  private final Situation situation;

  Fabrics(Situation situation) {
    this.situation = situation;
  }

  Selection select() {
    String fabrics = situation.value(FABRICS).orElse("shm:ofi");
    if (fabrics.equals("shm")) {
      return (situation.manyNodes()
              ? Selection.fails(situation.cite(FABRICS) + " reaches no other host")
              : Selection.runs(Medium.SHM, List.of()))
          .under("fabric", List.of(Selection.Candidate.won("shm", situation.cite(FABRICS))));
    }
    if (situation.is(BEFORE_OFI)) {
      return old(fabrics);
    }
    Selection provider = provider();
    // A provider is opened even where no message will go through it.
    boolean opens = !provider.fails() || !provider.chosen().isEmpty();
    if (situation.oneNode() && !fabrics.equals("ofi") && opens) {
      return Selection.runs(Medium.SHM, List.of())
          .under(
              "fabric",
              List.of(
                  Selection.Candidate.won("shm", "all ranks share a host"),
                  Selection.Candidate.lost("ofi", "serves only ranks on other hosts")));
    }
    return provider;
  }

  private Selection old(String fabrics) {
    String between = fabrics.substring(fabrics.indexOf(':') + 1);
    if (situation.oneNode() && fabrics.startsWith("shm:")) {
      return Selection.runs(Medium.SHM, List.of());
    }
    if (!situation.has(FABRICS) || between.equals("ofi")) {
      return Selection.unknown("this version tries fabrics in turn; I_MPI_DEBUG=2 shows which");
    }
    return Selection.runs(between.equals("tcp") ? Medium.TCP : Medium.RDMA, List.of())
        .under("fabric", List.of(Selection.Candidate.won(between, situation.cite(FABRICS))));
  }

  private Selection provider() {
    Providers providers = new Providers(situation);
    if (situation.value(Libfabric.PROVIDER).filter(String::isEmpty).isPresent()) {
      return Selection.fails("an empty FI_PROVIDER matches no provider");
    }
    if (!situation.knowsAdapters()) {
      return providers.forcedBy(situation.has(PROVIDER) ? PROVIDER : Libfabric.PROVIDER);
    }
    if (situation.value(Libfabric.PROVIDER).orElse("").contains(";")) {
      return Selection.unknown("releases differ in which providers they layer on ofi_rxm");
    }
    if (Libfabric.only(situation.list(Libfabric.PROVIDER)).orElse("").equals("verbs")
        && situation.activePorts().stream().anyMatch(port -> port.adapter().software())) {
      return Selection.unknown("not every release's verbs provider takes a software adapter");
    }
    boolean foreign =
        !situation.value("I_MPI_OFI_LIBRARY_INTERNAL").map(Situation::isOn).orElse(true);
    return providers.choose(
        foreign ? providers.offered().orElseThrow() : bundled(),
        provider ->
            Libfabric.allows(situation.list(PROVIDER), provider)
                ? Optional.empty()
                : Optional.of("ruled out by " + situation.cite(PROVIDER)));
  }

  /** The providers that Intel ships and that find a device here, its favourite first. */
  List<String> bundled() {
    List<String> providers = new ArrayList<>();
    for (Situation.Port port : situation.activePorts()) {
      if (port.isOf("mlx") && !situation.is("<2019.6")) {
        providers.add("mlx");
      }
    }
    for (Situation.Port port : situation.verbsPorts()) {
      if (!port.isOf("hfi", "efa") && !situation.is("<2021.2")) {
        providers.add("psm3");
      }
      providers.add(Libfabric.nativeTo(port, situation));
    }
    if (situation.value("PSM3_HAL").orElse("").equals("sockets")) {
      providers.add("psm3");
    }
    providers.add("tcp");
    if (!situation.is(">=2021")) {
      providers.add("sockets");
    }
    return providers.stream().distinct().toList();
  }
}
