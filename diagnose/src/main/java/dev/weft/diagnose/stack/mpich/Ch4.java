package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.MpichDevice;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.libfabric.Providers;
import dev.weft.diagnose.stack.ucx.Lanes;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The choices of MPICH's ch4 device: shared memory on a node, one netmod between nodes. */
final class Ch4 {
  private final Situation situation;
  private final List<String> prefixes;
  private final Optional<MpichDevice> device;

  Ch4(Situation situation, List<String> prefixes) {
    this.situation = situation;
    this.prefixes = prefixes;
    this.device = situation.find(MpichDevice.class);
  }

  Selection select() {
    if (device.filter(one -> !one.name().equals("ch4")).isPresent()) {
      return ch3(device.get());
    }
    Optional<String> chosen = netmod();
    if (chosen.isEmpty()) {
      return Selection.unknown("the device is not known; mpichversion shows it");
    }
    String netmod = chosen.get();
    List<String> built = built().isEmpty() ? List.of(netmod) : built();
    String why =
        built.size() == 1 && device.isPresent()
            ? "the only one built in"
            : control("CH4_NETMOD").map(Situation::cite).orElse("the first one built in");
    if (!built.contains(netmod)) {
      return Selection.fails(why + " names none of " + String.join(", ", built));
    }
    List<Selection.Candidate> candidates =
        built.stream()
            .map(
                name ->
                    name.equals(netmod)
                        ? Selection.Candidate.won(name, why)
                        : Selection.Candidate.lost(name, "yields to " + netmod + ": " + why))
            .toList();
    Selection below = netmod.equals("ucx") ? new Lanes(situation).select() : ofi();
    // The netmod starts, and can fail, even where no message will go through it.
    if (staysInSharedMemory() && !(netmod.equals("ofi") && below.fails())) {
      below = Selection.runs(Medium.SHM, List.of());
    }
    return below.under("netmod", candidates);
  }

  Map<String, String> steer(Via via) {
    if (device.filter(one -> !one.name().equals("ch4")).isPresent()) {
      throw via.refusal("this MPI is built with device ch3, which weft cannot steer; use --with");
    }
    Map<String, String> variables = new LinkedHashMap<>();
    String netmod = netmod().orElse("");
    if (netmod.equals("ucx") && !Ucx.mayTake(via, situation)) {
      if (!built().contains("ofi")) {
        throw via.refusal(
            "this MPI sends through UCX, and ucx_info -d lists no RDMA transport there");
      }
      netmod = "ofi";
      variables.put(
          control("CH4_NETMOD").map(Setting::name).orElse(prefixes.getFirst() + "CH4_NETMOD"),
          netmod);
    }
    if (via.medium() == Medium.SHM) {
      control("NOLOCAL").ifPresent(setting -> variables.put(setting.name(), "0"));
    } else if (situation.oneNode()) {
      variables.put(prefixes.getFirst() + "NOLOCAL", "1");
    }
    if (!netmod.equals("ofi")) {
      variables.putAll(Ucx.steer(via, situation));
    }
    if (!netmod.equals("ucx") && via.medium() != Medium.SHM) {
      variables.putAll(Libfabric.steer(via, situation));
    }
    return variables;
  }

  private List<String> built() {
    return device.map(MpichDevice::netmods).orElse(List.of());
  }

  /** With one netmod built in, the variable is not read. */
  private Optional<String> netmod() {
    Optional<String> asked =
        control("CH4_NETMOD")
            .map(setting -> setting.value().toLowerCase(Locale.ROOT))
            .filter(name -> !name.isEmpty() && built().size() != 1);
    return asked.or(() -> built().stream().findFirst());
  }

  /** A build with UCX alone leaves shared memory to UCX. */
  private boolean staysInSharedMemory() {
    return situation.oneNode()
        && !built().equals(List.of("ucx"))
        && control("NOLOCAL").filter(setting -> Situation.isOn(setting.value())).isEmpty();
  }

  private Selection ofi() {
    Providers providers = new Providers(situation);
    return providers
        .offered()
        .map(
            offered ->
                providers.choose(
                    offered.stream().sorted(Comparator.comparingInt(Ch4::rank)).toList(),
                    _ -> Optional.empty()))
        .orElseGet(() -> providers.forcedBy(Libfabric.PROVIDER));
  }

  /** MPICH scores providers by what they can do, and sockets can do more than verbs or tcp. */
  private static int rank(String provider) {
    return List.of("sockets", "verbs", "tcp", "net", "udp", "shm", "sm2").indexOf(provider);
  }

  private Selection ch3(MpichDevice built) {
    String channel = built.netmods().isEmpty() ? "nemesis" : built.netmods().getFirst();
    Selection below =
        situation.oneNode() && !channel.equals("sock")
            ? Selection.runs(Medium.SHM, List.of())
            : switch (String.join(":", built.netmods())) {
              case "sock", "nemesis", "nemesis:tcp" -> Selection.runs(Medium.TCP, List.of());
              case "mrail", "psm" -> Selection.runs(Medium.RDMA, List.of());
              default -> Selection.unknown("weft has no model of this channel of ch3");
            };
    return below.under("channel", List.of(Selection.Candidate.won(channel, "built in")));
  }

  private Optional<Setting> control(String name) {
    return prefixes.stream()
        .flatMap(prefix -> situation.setting(prefix + name).stream())
        .findFirst();
  }
}
