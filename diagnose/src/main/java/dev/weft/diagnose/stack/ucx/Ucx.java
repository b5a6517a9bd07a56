package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.host.UcxTransports;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Clue;
import dev.weft.diagnose.stack.Dialect;
import dev.weft.diagnose.stack.Faults;
import dev.weft.diagnose.stack.Installation;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Via;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** UCX as a layer beneath an MPI: where its settings are, and how to steer it. */
public final class Ucx {
  public static final String TLS = "UCX_TLS";
  public static final String DEVICES = "UCX_NET_DEVICES";
  public static final List<String> STEERING = List.of(TLS, DEVICES);
  public static final List<String> INFO_TOOL = List.of("ucx_info", "-d");

  /** An endpoint's lanes, which {@code UCX_LOG_LEVEL=info} prints. */
  public static final Dialect.Disclosure LANES_LINE =
      new Dialect.Disclosure(
          new Clue(" tag(", "(?:ep_cfg\\[\\d+\\]:|(\\S+) cfg#\\d+) tag\\(([^)]+)\\)"),
          found -> {
            boolean local = "self".equals(found.group(1)) || "intra-node".equals(found.group(1));
            return local ? Dialect.layers() : overLanes(found.group(2));
          });

  /** From 1.21 on, the list of devices takes a leading caret, and adapters without a port. */
  static final String BEFORE_LENIENT_DEVICES = "<1.21";

  private Ucx() {}

  /**
   * The route of lanes such as {@code rc_mlx5/mlx5_0:1 tcp/eno1}, or {@code tcp;eno1,tcp;eno2}. The
   * first lane tells whom they lead to, and those within a host say nothing of the network.
   */
  public static Route overLanes(String text) {
    List<Resource> lanes =
        Stream.of(text.split("[ ,]+", -1))
            .map(lane -> lane.split("[/;]", 2))
            .filter(parts -> parts.length == 2)
            .map(parts -> new Resource(parts[0], parts[1]))
            .toList();
    if (lanes.isEmpty() || !lanes.getFirst().network()) {
      return Dialect.layers();
    }
    Resource first = lanes.getFirst();
    return new Route(
        first.rdma() ? Medium.RDMA : Medium.TCP,
        lanes.stream()
            .filter(lane -> lane.network() && lane.rdma() == first.rdma())
            .map(Resource::adapter)
            .distinct()
            .toList(),
        List.of("ucx " + first.transport()));
  }

  /** The places of {@code ucx.conf}, the weakest first. */
  public static List<SettingsFile> settingsFiles(
      Installation installation, Map<String, String> environment) {
    List<SettingsFile> files = new ArrayList<>();
    Stream.of(Path.of("/etc/ucx/ucx.conf"), installation.prefix().resolve("etc/ucx/ucx.conf"))
        .forEach(
            path -> files.add(new SettingsFile(path, Setting.Origin.SYSTEM_FILE, new UcxConf())));
    Stream.of("HOME", "UCX_CONFIG_DIR", "PWD")
        .filter(environment::containsKey)
        .map(name -> Path.of(environment.get(name), "ucx.conf"))
        .distinct()
        .forEach(
            path -> files.add(new SettingsFile(path, Setting.Origin.USER_FILE, new UcxConf())));
    return files;
  }

  /** False where {@code ucx_info} lists no RDMA transport on the ports of a path that needs one. */
  public static boolean mayTake(Via via, Situation situation) {
    List<String> ports = via.ports(situation).stream().map(Situation.Port::name).toList();
    return via.medium() != Medium.RDMA
        || situation
            .find(UcxTransports.class)
            .map(
                listed ->
                    listed.transports().stream()
                        .anyMatch(
                            one ->
                                one.rdma()
                                    && (one.device() == null
                                        || ports.isEmpty()
                                        || ports.contains(one.device()))))
            .orElse(true);
  }

  /** Names devices rather than transports where that is enough. */
  public static Map<String, String> steer(Via via, Situation situation) {
    TransportList list = TransportList.inForce(situation);
    List<String> network = List.of(via.medium() == Medium.RDMA ? "ib" : "tcp");
    if (via.medium() == Medium.SHM) {
      list = list.inSharedMemory(List.of("sm")).without(List.of("ib", "tcp"));
    } else if (situation.oneNode()) {
      list = list.overNetwork(network).without(List.of("sm"));
    } else if (via.device() == null || situation.has(TLS)) {
      list = list.overNetwork(network);
    }
    Map<String, String> variables = new LinkedHashMap<>(list.change());
    if (via.device() != null) {
      variables.put(DEVICES, via.medium() == Medium.RDMA ? ports(via, situation) : via.device());
    } else if (situation.has(DEVICES)) {
      variables.put(DEVICES, "all");
    }
    if (via.medium() == Medium.RDMA
        && via.ports(situation).stream().anyMatch(port -> port.adapter().software())) {
      // Over Soft-RoCE the check drops every packet of the wire-up.
      variables.put("UCX_UD_VERBS_ETH_DGID_CHECK", "n");
    }
    return variables;
  }

  private static String ports(Via via, Situation situation) {
    String device = Objects.requireNonNull(via.device());
    return via.ports(situation).stream()
        .map(Situation.Port::name)
        .reduce((some, more) -> some + "," + more)
        .orElse(device.contains(":") ? device : device + ":1");
  }

  /** What is wrong with UCX's settings under any MPI. */
  public static List<Sighting> inspect(Situation situation) {
    List<Sighting> sightings =
        new ArrayList<>(Faults.inList(situation, TLS, Resource.transportNames()));
    Pattern adapter = Pattern.compile("\\b((?:mlx\\d|hfi1|qib|bnxt_re|irdma|rxe)_?\\d+)(?=,|$)");
    for (Setting devices : situation.setting(DEVICES).stream().toList()) {
      Matcher portless = adapter.matcher(devices.value());
      if (portless.find() && !situation.is(Software.UCX, ">=1.21")) {
        String fault = portless.group(1) + " lacks its port";
        Sighting sure = Faults.malformed(devices, fault, portless.replaceAll("$1:1"));
        sightings.add(
            situation.is(Software.UCX, BEFORE_LENIENT_DEVICES)
                ? sure
                : Faults.about("setting-port-missing", devices).fixedBy(sure.fixes().getFirst()));
      }
    }
    return sightings;
  }
}
