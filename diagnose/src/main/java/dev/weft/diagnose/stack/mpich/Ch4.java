package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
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
  private final JobSetup setup;
  private final List<String> prefixes;
  private final Optional<MpichDevice> device;

  Ch4(JobSetup setup, List<String> prefixes) {
    this.setup = setup;
    this.prefixes = prefixes;
    this.device = setup.find(MpichDevice.class);
  }

  TransportSelection select() {
    if (device.filter(one -> !one.name().equals("ch4")).isPresent()) {
      return ch3(device.get());
    }
    Optional<String> chosen = netmod();
    if (chosen.isEmpty()) {
      return TransportSelection.unknown("the device is not known; mpichversion shows it");
    }
    String netmod = chosen.get();
    List<String> built = built().isEmpty() ? List.of(netmod) : built();
    String why =
        built.size() == 1 && device.isPresent()
            ? "the only one built in"
            : control("CH4_NETMOD").map(JobSetup::cite).orElse("the first one built in");
    if (!built.contains(netmod)) {
      return TransportSelection.fails(why + " names none of " + String.join(", ", built));
    }
    List<TransportSelection.Candidate> candidates =
        built.stream()
            .map(
                name ->
                    name.equals(netmod)
                        ? TransportSelection.Candidate.won(name, why)
                        : TransportSelection.Candidate.lost(
                            name, "yields to " + netmod + ": " + why))
            .toList();
    TransportSelection below = netmod.equals("ucx") ? new Lanes(setup).select() : ofi();
    // The netmod starts, and can fail, even where no message will go through it.
    if (staysInSharedMemory() && !(netmod.equals("ofi") && below.fails())) {
      below = TransportSelection.runs(Medium.SHM, List.of());
    }
    return below.under("netmod", candidates);
  }

  Map<String, String> steer(Via via) {
    if (device.filter(one -> !one.name().equals("ch4")).isPresent()) {
      throw via.refusal("this MPI is built with device ch3, which weft cannot steer; use --with");
    }
    Map<String, String> variables = new LinkedHashMap<>();
    String netmod = netmod().orElse("");
    if (netmod.equals("ucx") && !Ucx.mayTake(via, setup)) {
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
    } else if (setup.oneNode()) {
      variables.put(prefixes.getFirst() + "NOLOCAL", "1");
    }
    if (!netmod.equals("ofi")) {
      variables.putAll(Ucx.steer(via, setup));
    }
    if (!netmod.equals("ucx") && via.medium() != Medium.SHM) {
      variables.putAll(Libfabric.steer(via, setup));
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
    return setup.oneNode()
        && !built().equals(List.of("ucx"))
        && control("NOLOCAL").filter(setting -> JobSetup.isOn(setting.value())).isEmpty();
  }

  private TransportSelection ofi() {
    Providers providers = new Providers(setup);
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

  private TransportSelection ch3(MpichDevice built) {
    String channel = built.netmods().isEmpty() ? "nemesis" : built.netmods().getFirst();
    TransportSelection below =
        setup.oneNode() && !channel.equals("sock")
            ? TransportSelection.runs(Medium.SHM, List.of())
            : switch (String.join(":", built.netmods())) {
              case "sock", "nemesis", "nemesis:tcp" ->
                  TransportSelection.runs(Medium.TCP, List.of());
              case "mrail", "psm" -> TransportSelection.runs(Medium.RDMA, List.of());
              default -> TransportSelection.unknown("weft has no model of this channel of ch3");
            };
    return below.under("channel", List.of(TransportSelection.Candidate.won(channel, "built in")));
  }

  private Optional<Setting> control(String name) {
    return prefixes.stream().flatMap(prefix -> setup.setting(prefix + name).stream()).findFirst();
  }
}
