package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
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

  private final JobSetup setup;

  Fabrics(JobSetup setup) {
    this.setup = setup;
  }

  TransportSelection select() {
    String fabrics = setup.value(FABRICS).orElse("shm:ofi");
    if (fabrics.equals("shm")) {
      return (setup.manyNodes()
              ? TransportSelection.fails(setup.cite(FABRICS) + " reaches no other host")
              : TransportSelection.runs(Medium.SHM, List.of()))
          .under("fabric", List.of(TransportSelection.Candidate.won("shm", setup.cite(FABRICS))));
    }
    if (setup.is(BEFORE_OFI)) {
      return old(fabrics);
    }
    TransportSelection provider = provider();
    // A provider is opened even where no message will go through it.
    boolean opens = !provider.fails() || !provider.chosen().isEmpty();
    if (setup.oneNode() && !fabrics.equals("ofi") && opens) {
      return TransportSelection.runs(Medium.SHM, List.of())
          .under(
              "fabric",
              List.of(
                  TransportSelection.Candidate.won("shm", "all ranks share a host"),
                  TransportSelection.Candidate.lost("ofi", "serves only ranks on other hosts")));
    }
    return provider;
  }

  private TransportSelection old(String fabrics) {
    String between = fabrics.substring(fabrics.indexOf(':') + 1);
    if (setup.oneNode() && fabrics.startsWith("shm:")) {
      return TransportSelection.runs(Medium.SHM, List.of());
    }
    if (!setup.has(FABRICS) || between.equals("ofi")) {
      return TransportSelection.unknown(
          "this version tries fabrics in turn; I_MPI_DEBUG=2 shows which");
    }
    return TransportSelection.runs(between.equals("tcp") ? Medium.TCP : Medium.RDMA, List.of())
        .under("fabric", List.of(TransportSelection.Candidate.won(between, setup.cite(FABRICS))));
  }

  private TransportSelection provider() {
    Providers providers = new Providers(setup);
    if (setup.value(Libfabric.PROVIDER).filter(String::isEmpty).isPresent()) {
      return TransportSelection.fails("an empty FI_PROVIDER matches no provider");
    }
    if (!setup.knowsAdapters()) {
      return providers.forcedBy(setup.has(PROVIDER) ? PROVIDER : Libfabric.PROVIDER);
    }
    if (setup.value(Libfabric.PROVIDER).orElse("").contains(";")) {
      return TransportSelection.unknown("releases differ in which providers they layer on ofi_rxm");
    }
    if (Libfabric.only(setup.list(Libfabric.PROVIDER)).orElse("").equals("verbs")
        && setup.activePorts().stream().anyMatch(port -> port.adapter().software())) {
      return TransportSelection.unknown(
          "not every release's verbs provider takes a software adapter");
    }
    boolean foreign = !setup.value("I_MPI_OFI_LIBRARY_INTERNAL").map(JobSetup::isOn).orElse(true);
    return providers.choose(
        foreign ? providers.offered().orElseThrow() : bundled(),
        provider ->
            Libfabric.allows(setup.list(PROVIDER), provider)
                ? Optional.empty()
                : Optional.of("ruled out by " + setup.cite(PROVIDER)));
  }

  /** The providers that Intel ships and that find a device here, its favourite first. */
  List<String> bundled() {
    List<String> providers = new ArrayList<>();
    for (JobSetup.Port port : setup.activePorts()) {
      if (port.isOf("mlx") && !setup.is("<2019.6")) {
        providers.add("mlx");
      }
    }
    for (JobSetup.Port port : setup.verbsPorts()) {
      if (!port.isOf("hfi", "efa") && !setup.is("<2021.2")) {
        providers.add("psm3");
      }
      providers.add(Libfabric.nativeTo(port, setup));
    }
    if (setup.value("PSM3_HAL").orElse("").equals("sockets")) {
      providers.add("psm3");
    }
    providers.add("tcp");
    if (!setup.is(">=2021")) {
      providers.add("sockets");
    }
    return providers.stream().distinct().toList();
  }
}
