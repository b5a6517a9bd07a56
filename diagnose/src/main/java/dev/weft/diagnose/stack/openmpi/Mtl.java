package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.libfabric.Providers;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The matching transports beneath pml cm, which takes the priority of the best of them. */
final class Mtl {
  private static final String[] INCLUDE = {
    "mtl_ofi_provider_include", "opal_common_ofi_provider_include"
  };
  private static final String[] EXCLUDE = {
    "mtl_ofi_provider_exclude", "opal_common_ofi_provider_exclude"
  };
  private static final int PSM2_PRIORITY = 40;
  private static final int PSM_PRIORITY = 30;
  private static final int OFI_PRIORITY = 25;

  private final Mca mca;
  private final JobSetup setup;

  Mtl(Mca mca) {
    this.mca = mca;
    this.setup = mca.setup();
  }

  ComponentOffer offer() {
    if (mca.installed("mtl").isEmpty() || !setup.knowsAdapters()) {
      return new ComponentOffer(
          "cm", 0, "", TransportSelection.unknown("the mtl depends on the adapters"));
    }
    List<ComponentOffer> offers =
        Stream.of("psm2", "psm", "ofi")
            .filter(name -> mca.mayHave("mtl", name))
            .map(
                name ->
                    mca.exclusion("mtl", name)
                        .map(reason -> ComponentOffer.withdrawn(name, reason))
                        .orElseGet(() -> offer(name)))
            .toList();
    String reasons =
        offers.stream()
            .map(offer -> offer.name() + ": " + offer.note())
            .collect(Collectors.joining("; "));
    return ComponentOffer.best(offers)
        .map(
            best ->
                new ComponentOffer("cm", best.priority(), "", ComponentOffer.decide("mtl", offers)))
        .orElseGet(
            () ->
                ComponentOffer.withdrawn(
                    "cm", offers.isEmpty() ? "no mtl is installed" : "mtl " + reasons));
  }

  private ComponentOffer offer(String name) {
    return switch (name) {
      case "psm2" -> psm(name, PSM2_PRIORITY, "no Omni-Path port", "hfi");
      case "psm" -> psm(name, PSM_PRIORITY, "no True Scale port", "qib", "ib_qib");
      default -> ofi();
    };
  }

  private ComponentOffer psm(String name, int priority, String lack, String... drivers) {
    List<String> devices =
        setup.activePorts().stream()
            .filter(port -> port.isOf(drivers))
            .map(JobSetup.Port::device)
            .toList();
    if (devices.isEmpty()) {
      return ComponentOffer.withdrawn(name, lack);
    }
    TransportSelection route =
        setup.oneNode()
            ? TransportSelection.runs(Medium.SHM, List.of())
            : TransportSelection.runs(Medium.RDMA, devices.size() == 1 ? devices : List.of());
    return new ComponentOffer(name, mca.priority("mtl", name, priority), "", route);
  }

  private ComponentOffer ofi() {
    Providers providers = new Providers(setup);
    TransportSelection below = providers.choose(providers.offered().orElseThrow(), this::veto);
    return below.chosen().isEmpty()
        ? ComponentOffer.withdrawn("ofi", "no provider that it accepts")
        : new ComponentOffer("ofi", mca.priority("mtl", "ofi", OFI_PRIORITY), "", below);
  }

  /** Both lists match the start of a provider's name. */
  private Optional<String> veto(String provider) {
    if (Libfabric.LOCAL.contains(provider)) {
      return Optional.of("mtl ofi asks for one that can reach other hosts");
    }
    Predicate<String> names =
        list ->
            NameList.parse(list).names().stream()
                .map(Libfabric::core)
                .anyMatch(provider::startsWith);
    Optional<String> include = mca.value(INCLUDE).filter(list -> !list.isEmpty());
    if (include.isPresent()) {
      return names.test(include.get())
          ? Optional.empty()
          : Optional.of("ruled out by " + mca.cite(INCLUDE));
    }
    String usual = "shm,sockets,tcp,udp,rstream,usnic" + (setup.is(">=4.1.5") ? ",net" : "");
    return names.test(mca.value(EXCLUDE).orElse(usual))
        ? Optional.of("in mtl_ofi_provider_exclude")
        : Optional.empty();
  }
}
