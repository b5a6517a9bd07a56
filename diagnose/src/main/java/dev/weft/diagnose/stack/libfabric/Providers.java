package dev.weft.diagnose.stack.libfabric;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.host.FabricProviders;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.Situation;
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
  private final Situation situation;

  public Providers(Situation situation) {
    this.situation = situation;
  }

  /** What {@code fi_info} lists, or else what the inventory implies; empty with neither. */
  public Optional<List<String>> offered() {
    Optional<FabricProviders> listed = situation.find(FabricProviders.class);
    if (listed.isPresent()) {
      return Optional.of(listed.get().names().stream().map(Libfabric::core).distinct().toList());
    }
    if (!situation.knowsAdapters()) {
      return Optional.empty();
    }
    return Optional.of(
        Stream.concat(
                situation.activePorts().stream()
                    .filter(
                        port -> port.isOf("cxi", "gni") || situation.verbsPorts().contains(port))
                    .map(port -> Libfabric.nativeTo(port, situation))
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
  public Selection choose(List<String> offered, Function<String, Optional<String>> veto) {
    List<Selection.Candidate> candidates = new ArrayList<>();
    String chosen = null;
    for (String provider : offered) {
      Optional<String> reason = objection(provider).or(() -> veto.apply(provider));
      if (reason.isEmpty() && chosen == null) {
        chosen = provider;
        candidates.add(Selection.Candidate.won(provider, "the first that is left"));
      } else {
        candidates.add(Selection.Candidate.lost(provider, reason.orElse("ranks below " + chosen)));
      }
    }
    String restriction =
        situation.has(Libfabric.PROVIDER) ? " under " + situation.cite(Libfabric.PROVIDER) : "";
    Selection below =
        chosen != null
            ? through(chosen)
            : Selection.fails(
                "no provider is left"
                    + restriction
                    + "; libfabric has "
                    + String.join(", ", offered));
    return below.under("provider", candidates);
  }

  /** What a variable that names one provider decides on any host. */
  public Selection forcedBy(String variable) {
    return Libfabric.only(situation.list(variable))
        .map(
            provider ->
                through(provider)
                    .under(
                        "provider",
                        List.of(Selection.Candidate.won(provider, situation.cite(variable)))))
        .orElseGet(() -> Selection.unknown("the providers are not known; fi_info lists them"));
  }

  private Optional<String> objection(String provider) {
    if (!Libfabric.allows(situation.list(Libfabric.PROVIDER), provider)) {
      return Optional.of("ruled out by " + situation.cite(Libfabric.PROVIDER));
    }
    return Libfabric.LOCAL.contains(provider) && !situation.oneNode()
        ? Optional.of("reaches no other host")
        : Optional.empty();
  }

  private Selection through(String provider) {
    String variable = Libfabric.OVER_IP.get(provider);
    if (variable != null) {
      return Selection.runs(Libfabric.medium(provider), link(provider, variable));
    }
    if (Libfabric.LOCAL.contains(provider)) {
      return situation.manyNodes()
          ? Selection.fails("provider " + provider + " reaches no other host")
          : Selection.runs(Medium.SHM, List.of());
    }
    return switch (provider) {
      case "mlx" -> mlx();
      case "ucx" -> new Lanes(situation).select();
      case "psm3" -> psm3();
      default ->
          Libfabric.medium(provider) == Medium.RDMA
              ? Selection.runs(Medium.RDMA, adapter(provider))
              : Selection.unknown("weft has no model of provider " + provider);
    };
  }

  private Selection mlx() {
    return situation.has(Ucx.TLS)
        ? new Lanes(situation).select()
        : new Lanes(situation, NameList.parse("ib,sm,self"), "the mlx provider's own UCX_TLS")
            .select();
  }

  private Selection psm3() {
    if (situation.value("PSM3_HAL").orElse("").equals("sockets")) {
      return Selection.runs(Medium.TCP, named("PSM3_NIC").stream().toList());
    }
    return situation.verbsPorts().isEmpty()
        ? Selection.unknown("psm3 takes RDMA or TCP by what it finds; PSM3_IDENTIFY=1 shows which")
        : Selection.runs(Medium.RDMA, adapter("verbs"));
  }

  /** One interface: the one that is named, for a name that does not exist is ignored. */
  private List<String> link(String provider, String variable) {
    if (situation.oneNode()) {
      return List.of();
    }
    return named(variable).or(() -> firstDomain(provider)).or(this::fastest).stream().toList();
  }

  /** libfabric sorts interfaces by the speed that they claim. */
  private Optional<String> fastest() {
    List<NetInterface> outward = situation.outwardInterfaces();
    boolean tie =
        outward.size() > 1
            && Objects.equals(outward.get(0).claimedMegabits(), outward.get(1).claimedMegabits());
    return outward.stream().filter(_ -> !tie).map(NetInterface::name).findFirst();
  }

  private Optional<String> named(String variable) {
    return situation
        .value(variable)
        .filter(name -> situation.ipInterfaces().stream().anyMatch(one -> one.name().equals(name)));
  }

  private Optional<String> firstDomain(String provider) {
    return situation.find(FabricProviders.class).stream()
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
          case "verbs" -> situation.value("FI_VERBS_DEVICE_NAME").orElse("");
          case "cxi" -> situation.value("FI_CXI_DEVICE_NAME").orElse("");
          default -> "";
        };
    List<String> adapters =
        situation.activePorts().stream()
            .filter(
                port ->
                    provider.equals("verbs")
                        ? !port.isOf("cxi", "gni")
                        : Libfabric.providersFor(port).contains(provider))
            .map(Situation.Port::device)
            .filter(name -> name.startsWith(wanted))
            .distinct()
            .toList();
    return adapters.size() == 1 ? adapters : List.of();
  }
}
