package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Lanes;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What is wrong with Open MPI's parameters. */
final class OpenMpiFaults {
  private static final String FIVE = "Open MPI 5";

  private static final List<String> PMLS =
      List.of(
          "ob1", "ucx", "cm", "yalla", "monitoring", "v", "crcpw", "bfo", "csum", "pami", "ubcl");
  private static final List<String> BTLS =
      List.of(
          "self",
          "tcp",
          "vader",
          "sm",
          "smcuda",
          "openib",
          "ofi",
          "uct",
          "usnic",
          "ugni",
          "scif",
          "portals4");
  private static final List<String> MTLS = List.of("ofi", "psm2", "psm", "mxm", "portals4");

  /** The parameters that version 5 reads under another name, with the same values. */
  private static final Map<String, String> RENAMED =
      Map.of(
          "orte_base_help_aggregate", Mca.PREFIX + "opal_base_help_aggregate",
          "orte_tmpdir_base", "PRTE_MCA_prte_tmpdir_base",
          "orte_keep_fqdn_hostnames", "PRTE_MCA_prte_keep_fqdn_hostnames",
          "orte_default_hostfile", "PRTE_MCA_prte_default_hostfile");

  private final Mca mca;
  private final JobSetup setup;
  private final List<Detection> detections = new ArrayList<>();

  OpenMpiFaults(Mca mca) {
    this.mca = mca;
    this.setup = mca.setup();
  }

  List<Detection> detections() {
    lists();
    // A run beats any forecast.
    if (setup.facts().observed().filter(route -> route.medium() != Medium.UNKNOWN).isEmpty()) {
      mca.essential().forEach(this::notInstalled);
    }
    if (setup.is(">=5")) {
      setup.settings().forEach(setting -> removedInFive(setting).ifPresent(detections::add));
    }
    contradictions();
    idle();
    unforcedAlgorithms();
    return detections;
  }

  private void lists() {
    Map<String, List<String>> components =
        new TreeMap<>(
            Map.of("pml", PMLS, "btl", BTLS, "mtl", MTLS, "osc", List.of(), "coll", List.of()));
    if (isAskedFor("btl", "ucx")) {
      detections.add(misplaced("btl", "ucx", "pml", "ucx"));
      components.remove("btl");
    }
    if (isAskedFor("pml", "tcp")) {
      detections.add(misplaced("pml", "tcp", "btl", new OpenMpiSteering(mca).btls("tcp")));
    }
    components.forEach(
        (framework, known) ->
            detections.addAll(SettingFaults.inList(setup, Mca.PREFIX + framework, known)));
    for (Setting btl : mca.setting("btl").stream().toList()) {
      NameList list = NameList.parse(btl.value());
      if (setup.is(">=3 <5") && isAskedFor("btl", "sm")) {
        detections.add(
            SettingFaults.malformed(
                btl,
                "versions 3 and 4 call it vader, not sm",
                SettingFaults.replacing(list, "sm", "vader")));
      }
      if (setup.is(">=5") && isAskedFor("btl", "openib")) {
        detections.add(
            SettingFaults.about(SettingFaults.MALFORMED, btl)
                .with("fault", "version 5 has no openib")
                .fixedBy(
                    Fix.export(
                        "Remove the setting, and reach InfiniBand and RoCE through UCX.",
                        Map.of(Mca.PREFIX + "pml", "ucx"))));
      }
    }
  }

  /** Open MPI says so itself, but the ranks often die before mpirun has their message. */
  private void notInstalled(String framework) {
    Optional<String> component = mca.missing(framework).filter(name -> !name.contains("^"));
    if (component.isEmpty()) {
      return;
    }
    List<String> installed = mca.installed(framework).orElseThrow();
    Setting list = mca.setting(framework).orElseThrow();
    Detection missing =
        SettingFaults.about(SettingFaults.NO_COMPONENT, list)
            .with("framework", framework)
            .with("component", component.get())
            .with("installed", installed.isEmpty() ? "none" : String.join(", ", installed));
    // What was found wrong with that list is the same fault, and knows what was meant.
    List<Detection> same =
        detections.stream()
            .filter(other -> list.name().equals(other.values().get("name")))
            .toList();
    detections.removeAll(same);
    detections.add(
        missing.fixedBy(same.stream().flatMap(one -> one.fixes().stream()).toArray(Fix[]::new)));
  }

  private boolean isAskedFor(String framework, String component) {
    return !mca.list(framework).excluding() && mca.list(framework).allows(component);
  }

  private Detection misplaced(String framework, String component, String home, String value) {
    Map<String, String> variables = new LinkedHashMap<>(Map.of(Mca.PREFIX + "pml", "ob1"));
    variables.put(Mca.PREFIX + home, value);
    return SettingFaults.about(SettingFaults.MALFORMED, mca.setting(framework).orElseThrow())
        .with("fault", component + " is a " + home + ", not a " + framework)
        .fixedBy(Fix.export("Remove the setting, and use this one.", variables));
  }

  private Optional<Detection> removedInFive(Setting setting) {
    if (!setting.name().startsWith(Mca.PREFIX)) {
      return Optional.empty();
    }
    String name = setting.name().substring(Mca.PREFIX.length());
    if (name.startsWith("btl_openib_")) {
      return Optional.of(SettingFaults.removed(setting, FIVE));
    }
    if (name.equals("btl_vader_single_copy_mechanism")) {
      String value =
          setting.value().matches("cma|xpmem|knem") ? setting.value() : "^cma,xpmem,knem";
      return Optional.of(SettingFaults.renamed(setting, FIVE, Mca.PREFIX + "smsc", value));
    }
    return Optional.ofNullable(RENAMED.get(name))
        .filter(successor -> !setup.has(successor))
        .map(successor -> SettingFaults.renamed(setting, FIVE, successor, setting.value()));
  }

  private void contradictions() {
    for (String list : List.of("btl_tcp_if_", "oob_tcp_if_", "btl_openib_if_")) {
      Optional<Setting> include = mca.setting(list + "include");
      Optional<Setting> exclude = mca.setting(list + "exclude");
      if (include.isPresent()
          && exclude.isPresent()
          && JobSetup.meet(include.get(), exclude.get())) {
        detections.add(
            SettingFaults.contradiction(
                include.get(),
                exclude.get(),
                "Open MPI drops a component that is given both lists.",
                Fix.advice("Keep " + list + "include, and remove the other.")));
      }
    }
    Optional<Setting> pml = mca.setting("pml").filter(setting -> setting.value().equals("ucx"));
    Optional<Setting> transports = setup.setting(Ucx.TLS);
    if (pml.isPresent() && transports.isPresent() && closesGate(transports.get())) {
      detections.add(
          SettingFaults.contradiction(
              pml.get(),
              transports.get(),
              "pml ucx withdraws where UCX has no RDMA transport, and no other pml may step in.",
              Fix.export(
                  "To run UCX without RDMA, let pml ucx accept any transport.",
                  new TreeMap<>(
                      Map.of(
                          Mca.PREFIX + "pml_ucx_tls",
                          "any",
                          Mca.PREFIX + "pml_ucx_devices",
                          "any")))));
    }
    Map<Evidence, Map<String, Setting>> byCommand = new HashMap<>();
    for (Setting setting : setup.facts().all(Setting.class)) {
      if (setting.origin() == Setting.Origin.COMMAND_LINE && isOnce(setting.source())) {
        Setting first =
            byCommand
                .computeIfAbsent(setting.source(), _ -> new HashMap<>())
                .put(setting.name(), setting);
        if (first != null && setting.name().startsWith(Mca.PREFIX)) {
          detections.add(
              SettingFaults.about(SettingFaults.MALFORMED, setting)
                  .with("fault", "it is given twice, which mpirun refuses")
                  .fixedBy(Fix.advice("Give it once, with the names in one list.")));
        }
      }
    }
  }

  /** Whether a line holds one command, and is not several that lost their line breaks. */
  private static boolean isOnce(Evidence line) {
    return line.text().split("mpirun|mpiexec", -1).length == 2;
  }

  private boolean closesGate(Setting transports) {
    return new PmlUcx(mca).exists()
        && mca.setting(PmlUcx.TRANSPORTS).isEmpty()
        && !new Lanes(setup).allowsRdma()
        && !transports.value().matches("\\^.*|.*(cuda|rocm).*")
        && JobSetup.meet(transports, mca.setting("pml").orElseThrow());
  }

  private void unforcedAlgorithms() {
    if (mca.setting(McaTunables.DYNAMIC_RULES).isPresent()) {
      return;
    }
    Fix enable = Fix.export("Set both.", Map.of(Mca.PREFIX + McaTunables.DYNAMIC_RULES, "1"));
    setup.settings().stream()
        .filter(one -> one.name().matches(Mca.PREFIX + "coll_tuned_\\w+_algorithm"))
        .map(one -> SettingFaults.about("setting-needs-another", one))
        .forEach(
            one -> detections.add(one.with("other", McaTunables.DYNAMIC_RULES).fixedBy(enable)));
  }

  private void idle() {
    if (setup.uses("pml ob1")) {
      detections.addAll(SettingFaults.idle(setup, "UCX", "pml ob1", Ucx.STEERING));
      detections.addAll(SettingFaults.idle(setup, "libfabric", "pml ob1", Libfabric.STEERING));
    }
    if (setup.uses("pml ucx")) {
      detections.addAll(SettingFaults.idle(setup, "libfabric", "pml ucx", Libfabric.STEERING));
    }
    for (String pml : List.of("pml ucx", "pml cm")) {
      if (setup.uses(pml)) {
        // A list that excludes is there to silence a component, and does.
        List<String> names =
            Stream.of(isAskedFor("btl", "tcp") ? "btl" : "", TcpLinks.INCLUDE)
                .map(name -> Mca.PREFIX + name)
                .toList();
        Fix useIt =
            Fix.export(
                "To send over TCP, choose the pml that uses the BTLs.",
                Map.of(Mca.PREFIX + "pml", "ob1"));
        SettingFaults.idle(setup, "the BTLs", pml, names)
            .forEach(detection -> detections.add(detection.fixedBy(useIt)));
      }
    }
    if (mca.setting(TcpLinks.INCLUDE, TcpLinks.EXCLUDE).isEmpty() && setup.uses("btl tcp")) {
      detections.addAll(
          SettingFaults.launcherOnly(setup, new OpenMpi(), Mca.PREFIX + "oob_tcp_if_include"));
    }
  }
}
