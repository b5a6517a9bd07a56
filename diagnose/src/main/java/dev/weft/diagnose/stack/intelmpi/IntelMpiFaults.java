package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.SettingFaults;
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
final class IntelMpiFaults {
  private static final String RELEASE = "Intel MPI 2019";

  /** What 2021.17 reports as removed or not supported, and earlier releases documented. */
  private static final Pattern REMOVED =
      Pattern.compile(
          "I_MPI_((DAPL|OFA|TMI|TCP|CKPOINT|MPD|RDMA|STATS)_\\w+|DAT_LIBRARY|NETMASK|DEVICE"
              + "|FABRICS_LIST|FALLBACK(_DEVICE)?|SHM_LMT|SHM_BYPASS|(INTRANODE_)?EAGER_THRESHOLD"
              + "|SCALABLE_OPTIMIZATION|PROCESS_MANAGER)");

  private final JobSetup setup;

  IntelMpiFaults(JobSetup setup) {
    this.setup = setup;
  }

  List<Detection> detections() {
    if (setup.is(Fabrics.BEFORE_OFI)) {
      return List.of();
    }
    List<Detection> detections = new ArrayList<>();
    for (Setting setting : setup.facts().settings().inForce()) {
      if (REMOVED.matcher(setting.name()).matches()) {
        detections.add(removed(setting));
      }
    }
    setup.setting(Fabrics.FABRICS).flatMap(this::oldFabric).ifPresent(detections::add);
    detections.addAll(SettingFaults.inList(setup, Fabrics.PROVIDER, Libfabric.providerNames()));
    conflict().ifPresent(detections::add);
    setup
        .setting("I_MPI_STATS")
        .filter(stats -> !stats.value().matches("0?"))
        .ifPresent(stats -> detections.add(SettingFaults.about("setting-starts-profiler", stats)));
    detections.addAll(SettingFaults.launcherOnly(setup, new IntelMpi(), "I_MPI_HYDRA_IFACE"));
    detections.addAll(SettingFaults.launcherOnly(setup, new IntelMpi(), "HYDRA_IFACE"));
    for (String provider : List.of("provider tcp", "provider verbs", "provider psm3")) {
      if (setup.uses(provider)) {
        detections.addAll(SettingFaults.idle(setup, "UCX", provider, Ucx.STEERING));
      }
    }
    if (setup.uses("provider mlx")) {
      detections.addAll(
          SettingFaults.idle(
              setup, "provider tcp", "provider mlx", List.of(Libfabric.TCP_INTERFACE)));
    }
    return detections;
  }

  private Detection removed(Setting setting) {
    Detection detection = SettingFaults.removed(setting, RELEASE);
    if (!setting.name().endsWith("NETMASK")) {
      return detection;
    }
    // It also took a kind of network or a subnet, which name no interface.
    String device =
        setting.value().matches("[a-z]+\\d\\w*")
            ? setting.value()
            : setup.value("I_MPI_HYDRA_IFACE").orElse("<interface>");
    return detection.fixedBy(
        Fix.export(
            "To send the data over TCP on one interface:",
            new IntelMpiSteering(setup).toward(new Via(Medium.TCP, device))));
  }

  private Optional<Detection> oldFabric(Setting fabrics) {
    String last = fabrics.value().substring(fabrics.value().lastIndexOf(':') + 1);
    if (!List.of("tcp", "dapl", "ofa", "tmi").contains(last)) {
      return Optional.empty();
    }
    Map<String, String> variables = new LinkedHashMap<>(Map.of(Fabrics.FABRICS, "shm:ofi"));
    if (last.equals("tcp")) {
      variables.put(Libfabric.PROVIDER, "tcp");
    }
    return Optional.of(
        SettingFaults.removed(fabrics, RELEASE)
            .with("name", Fabrics.FABRICS + "=" + fabrics.value())
            .fixedBy(Fix.export("Go through libfabric, which replaced that fabric.", variables)));
  }

  private Optional<Detection> conflict() {
    Optional<String> own = Libfabric.only(setup.list(Fabrics.PROVIDER));
    if (own.isEmpty() || Libfabric.allows(setup.list(Libfabric.PROVIDER), own.get())) {
      return Optional.empty();
    }
    Setting intel = setup.setting(Fabrics.PROVIDER).orElseThrow();
    return setup
        .setting(Libfabric.PROVIDER)
        .filter(libfabric -> JobSetup.meet(intel, libfabric))
        .map(
            libfabric ->
                SettingFaults.contradiction(
                    intel,
                    libfabric,
                    "Both restrict the provider and neither overrides the other, so none is left.",
                    Fix.command("Keep one of them.", "unset " + Fabrics.PROVIDER)));
  }
}
