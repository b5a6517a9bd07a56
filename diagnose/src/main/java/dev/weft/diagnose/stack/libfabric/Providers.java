package dev.weft.diagnose.stack.libfabric;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.ucx.Lanes;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Which provider and device libfabric hands to an MPI. */
public final class Providers {
  private final JobSetup setup;

  public Providers(JobSetup setup) {
    this.setup = setup;
  }

  /** What {@code fi_info} lists, or else what the inventory implies; empty with neither. */
  public Optional<List<String>> offered() {
    Optional<FabricProviders> listed = setup.find(FabricProviders.class);
    if (listed.isPresent()) {
      return Optional.of(listed.get().names().stream().map(Libfabric::core).distinct().toList());
    }
    if (!setup.knowsAdapters()) {
      return Optional.empty();
    }
    return Optional.of(
        Stream.concat(
                setup.activePorts().stream()
                    .filter(port -> port.isOf("cxi", "gni") || setup.verbsPorts().contains(port))
                    .map(port -> Libfabric.nativeTo(port, setup))
                    .distinct(),
                Stream.of("tcp", "sockets"))
            .toList());
  }

  /**
   * Takes the first provider that neither {@code FI_PROVIDER} nor the MPI rules out.
   *
   * @param offered in the MPI's order of preference
   * @param veto the MPI's reason against a provider
   */
  public TransportSelection choose(List<String> offered, Function<String, Optional<String>> veto) {
    List<TransportSelection.Candidate> candidates = new ArrayList<>();
    String chosen = null;
    for (String provider : offered) {
      Optional<String> reason = objection(provider).or(() -> veto.apply(provider));
      if (reason.isEmpty() && chosen == null) {
        chosen = provider;
        candidates.add(TransportSelection.Candidate.won(provider, "the first that is left"));
      } else {
        candidates.add(
            TransportSelection.Candidate.lost(provider, reason.orElse("ranks below " + chosen)));
      }
    }
    String restriction =
        setup.has(Libfabric.PROVIDER) ? " under " + setup.cite(Libfabric.PROVIDER) : "";
    TransportSelection below =
        chosen != null
            ? through(chosen)
            : TransportSelection.fails(
                "no provider is left"
                    + restriction
                    + "; libfabric has "
                    + String.join(", ", offered));
    return below.under("provider", candidates);
  }

  /** What a variable that names one provider decides on any host. */
  public TransportSelection forcedBy(String variable) {
    return Libfabric.only(setup.list(variable))
        .map(
            provider ->
                through(provider)
                    .under(
                        "provider",
                        List.of(TransportSelection.Candidate.won(provider, setup.cite(variable)))))
        .orElseGet(
            () -> TransportSelection.unknown("the providers are not known; fi_info lists them"));
  }

  private Optional<String> objection(String provider) {
    if (!Libfabric.allows(setup.list(Libfabric.PROVIDER), provider)) {
      return Optional.of("ruled out by " + setup.cite(Libfabric.PROVIDER));
    }
    return Libfabric.LOCAL.contains(provider) && !setup.oneNode()
        ? Optional.of("reaches no other host")
        : Optional.empty();
  }

  private TransportSelection through(String provider) {
    String variable = Libfabric.OVER_IP.get(provider);
    if (variable != null) {
      return TransportSelection.runs(Libfabric.medium(provider), link(provider, variable));
    }
    if (Libfabric.LOCAL.contains(provider)) {
      return setup.manyNodes()
          ? TransportSelection.fails("provider " + provider + " reaches no other host")
          : TransportSelection.runs(Medium.SHM, List.of());
    }
    return switch (provider) {
      case "mlx" -> mlx();
      case "ucx" -> new Lanes(setup).select();
      case "psm3" -> psm3();
      default ->
          Libfabric.medium(provider) == Medium.RDMA
              ? TransportSelection.runs(Medium.RDMA, adapter(provider))
              : TransportSelection.unknown("weft has no model of provider " + provider);
    };
  }

  private TransportSelection mlx() {
    return setup.has(Ucx.TLS)
        ? new Lanes(setup).select()
        : new Lanes(setup, NameList.parse("ib,sm,self"), "the mlx provider's own UCX_TLS").select();
  }

  private TransportSelection psm3() {
    if (setup.value("PSM3_HAL").orElse("").equals("sockets")) {
      return TransportSelection.runs(Medium.TCP, named("PSM3_NIC").stream().toList());
    }
    return setup.verbsPorts().isEmpty()
        ? TransportSelection.unknown(
            "psm3 takes RDMA or TCP by what it finds; PSM3_IDENTIFY=1 shows which")
        : TransportSelection.runs(Medium.RDMA, adapter("verbs"));
  }

  /** One interface: the one that is named, for a name that does not exist is ignored. */
  private List<String> link(String provider, String variable) {
    if (setup.oneNode()) {
      return List.of();
    }
    return named(variable).or(() -> firstDomain(provider)).or(this::fastest).stream().toList();
  }

  /** libfabric sorts interfaces by the speed that they claim. */
  private Optional<String> fastest() {
    List<NetInterface> outward = setup.outwardInterfaces();
    boolean tie =
        outward.size() > 1
            && Objects.equals(outward.get(0).claimedMegabits(), outward.get(1).claimedMegabits());
    return outward.stream().filter(_ -> !tie).map(NetInterface::name).findFirst();
  }

  private Optional<String> named(String variable) {
    return setup
        .value(variable)
        .filter(name -> setup.ipInterfaces().stream().anyMatch(one -> one.name().equals(name)));
  }

  private Optional<String> firstDomain(String provider) {
    return setup.find(FabricProviders.class).stream()
        .flatMap(listed -> listed.providers().stream())
        .filter(entry -> Libfabric.core(entry.name()).equals(provider))
        .map(FabricProviders.Provider::domain)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Among several adapters each rank takes a near one, which the model does not follow. */
  private List<String> adapter(String provider) {
    String wanted =
        switch (provider) {
          case "verbs" -> setup.value("FI_VERBS_DEVICE_NAME").orElse("");
          case "cxi" -> setup.value("FI_CXI_DEVICE_NAME").orElse("");
          default -> "";
        };
    List<String> adapters =
        setup.activePorts().stream()
            .filter(
                port ->
                    provider.equals("verbs")
                        ? !port.isOf("cxi", "gni")
                        : Libfabric.providersFor(port).contains(provider))
            .map(JobSetup.Port::device)
            .filter(name -> name.startsWith(wanted))
            .distinct()
            .toList();
    return adapters.size() == 1 ? adapters : List.of();
  }
}
