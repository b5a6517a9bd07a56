package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Faults;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What is wrong with Intel MPI's variables. */
final class Review {
  private static final String RELEASE = "Intel MPI 2019";

  /** What 2021.17 reports as removed or not supported, and earlier releases documented. */
  private static final Pattern REMOVED =
      Pattern.compile(
          "I_MPI_((DAPL|OFA|TMI|TCP|CKPOINT|MPD|RDMA|STATS)_\\w+|DAT_LIBRARY|NETMASK|DEVICE"
              + "|FABRICS_LIST|FALLBACK(_DEVICE)?|SHM_LMT|SHM_BYPASS|(INTRANODE_)?EAGER_THRESHOLD"
              + "|SCALABLE_OPTIMIZATION|PROCESS_MANAGER)");

  private final Situation situation;

  Review(Situation situation) {
    this.situation = situation;
  }

  List<Sighting> sightings() {
    if (situation.is(Fabrics.BEFORE_OFI)) {
      return List.of();
    }
    List<Sighting> sightings = new ArrayList<>();
    for (Setting setting : situation.facts().settings().inForce()) {
      if (REMOVED.matcher(setting.name()).matches()) {
        sightings.add(removed(setting));
      }
    }
    situation.setting(Fabrics.FABRICS).flatMap(this::oldFabric).ifPresent(sightings::add);
    sightings.addAll(Faults.inList(situation, Fabrics.PROVIDER, Libfabric.providerNames()));
    conflict().ifPresent(sightings::add);
    situation
        .setting("I_MPI_STATS")
        .filter(stats -> !stats.value().matches("0?"))
        .ifPresent(stats -> sightings.add(Faults.about("setting-starts-profiler", stats)));
    sightings.addAll(Faults.launcherOnly(situation, new IntelMpi(), "I_MPI_HYDRA_IFACE"));
    sightings.addAll(Faults.launcherOnly(situation, new IntelMpi(), "HYDRA_IFACE"));
    for (String provider : List.of("provider tcp", "provider verbs", "provider psm3")) {
      if (situation.uses(provider)) {
        sightings.addAll(Faults.idle(situation, "UCX", provider, Ucx.STEERING));
      }
    }
    if (situation.uses("provider mlx")) {
      sightings.addAll(
          Faults.idle(situation, "provider tcp", "provider mlx", List.of(Libfabric.TCP_INTERFACE)));
    }
    return sightings;
  }

  private Sighting removed(Setting setting) {
    Sighting sighting = Faults.removed(setting, RELEASE);
    if (!setting.name().endsWith("NETMASK")) {
      return sighting;
    }
    // It also took a kind of network or a subnet, which name no interface.
    String device =
        setting.value().matches("[a-z]+\\d\\w*")
            ? setting.value()
            : situation.value("I_MPI_HYDRA_IFACE").orElse("<interface>");
    return sighting.fixedBy(
        Fix.export(
            "To send the data over TCP on one interface:",
            new Steering(situation).toward(new Via(Medium.TCP, device))));
  }

  private Optional<Sighting> oldFabric(Setting fabrics) {
    String last = fabrics.value().substring(fabrics.value().lastIndexOf(':') + 1);
    if (!List.of("tcp", "dapl", "ofa", "tmi").contains(last)) {
      return Optional.empty();
    }
    Map<String, String> variables = new LinkedHashMap<>(Map.of(Fabrics.FABRICS, "shm:ofi"));
    if (last.equals("tcp")) {
      variables.put(Libfabric.PROVIDER, "tcp");
    }
    return Optional.of(
        Faults.removed(fabrics, RELEASE)
            .with("name", Fabrics.FABRICS + "=" + fabrics.value())
            .fixedBy(Fix.export("Go through libfabric, which replaced that fabric.", variables)));
  }

  private Optional<Sighting> conflict() {
    Optional<String> own = Libfabric.only(situation.list(Fabrics.PROVIDER));
    if (own.isEmpty() || Libfabric.allows(situation.list(Libfabric.PROVIDER), own.get())) {
      return Optional.empty();
    }
    Setting intel = situation.setting(Fabrics.PROVIDER).orElseThrow();
    return situation
        .setting(Libfabric.PROVIDER)
        .filter(libfabric -> Situation.meet(intel, libfabric))
        .map(
            libfabric ->
                Faults.contradiction(
                    intel,
                    libfabric,
                    "Both restrict the provider and neither overrides the other, so none is left.",
                    Fix.command("Keep one of them.", "unset " + Fabrics.PROVIDER)));
  }
}
