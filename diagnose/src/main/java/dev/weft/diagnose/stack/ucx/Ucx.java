package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuBufferSupport.State;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.GuardedPattern;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.SettingCost;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.StackPart;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.StackVariables;
import dev.weft.diagnose.stack.Via;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** UCX as a layer beneath an MPI: where its settings are, and how to steer it. */
public final class Ucx implements StackPart {
  private static final StackVariables VARIABLES =
      new StackVariables(
          List.of("UCX_TLS", "UCX_NET_DEVICES"),
          List.of("UCX_"),
          Map.of(
              SettingCost.FABRIC,
              "UCX_TLS=(tcp|\\^ib).*",
              SettingCost.SPEED,
              "UCX_TLS=\\^(sm|cuda_ipc).*|UCX_(RCACHE_ENABLE|CUDA_IPC_CACHE|IB_GPU_DIRECT_RDMA)=n"));

  public static final StackPart PART = new Ucx();

  public static final String TLS = "UCX_TLS";
  public static final String DEVICES = "UCX_NET_DEVICES";
  public static final List<String> STEERING = List.of(TLS, DEVICES);
  public static final List<String> INFO_TOOL = List.of("ucx_info", "-d");

  /** An endpoint's lanes, which {@code UCX_LOG_LEVEL=info} prints. */
  public static final StackPatterns.RouteLine LANES_LINE =
      new StackPatterns.RouteLine(
          new GuardedPattern(" tag(", "(?:ep_cfg\\[\\d+\\]:|(\\S+) cfg#\\d+) tag\\(([^)]+)\\)"),
          found -> {
            boolean local = "self".equals(found.group(1)) || "intra-node".equals(found.group(1));
            return local ? StackPatterns.layers() : overLanes(found.group(2));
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
      return StackPatterns.layers();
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
      MpiInstallation installation, Map<String, String> environment) {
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
  public static boolean mayTake(Via via, JobSetup setup) {
    List<String> ports = via.ports(setup).stream().map(JobSetup.Port::name).toList();
    return via.medium() != Medium.RDMA
        || setup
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
  public static Map<String, String> steer(Via via, JobSetup setup) {
    TransportList list = TransportList.inForce(setup);
    List<String> network = List.of(via.medium() == Medium.RDMA ? "ib" : "tcp");
    if (via.medium() == Medium.SHM) {
      list = list.inSharedMemory(List.of("sm")).without(List.of("ib", "tcp"));
    } else if (setup.oneNode()) {
      list = list.overNetwork(network).without(List.of("sm"));
    } else if (via.device() == null || setup.has(TLS)) {
      list = list.overNetwork(network);
    }
    Map<String, String> variables = new LinkedHashMap<>(list.change());
    if (via.device() != null) {
      variables.put(DEVICES, via.medium() == Medium.RDMA ? ports(via, setup) : via.device());
    } else if (setup.has(DEVICES)) {
      variables.put(DEVICES, "all");
    }
    if (via.medium() == Medium.RDMA
        && via.ports(setup).stream().anyMatch(port -> port.adapter().software())) {
      // Over Soft-RoCE the check drops every packet of the wire-up.
      variables.put("UCX_UD_VERBS_ETH_DGID_CHECK", "n");
    }
    return variables;
  }

  private static String ports(Via via, JobSetup setup) {
    String device = Objects.requireNonNull(via.device());
    return via.ports(setup).stream()
        .map(JobSetup.Port::name)
        .reduce((some, more) -> some + "," + more)
        .orElse(device.contains(":") ? device : device + ":1");
  }

  /** What is wrong with UCX's settings under any MPI. */
  public static List<Detection> inspect(JobSetup setup) {
    List<Detection> detections =
        new ArrayList<>(SettingFaults.inList(setup, TLS, Resource.transportNames()));
    Pattern adapter = Pattern.compile("\\b((?:mlx\\d|hfi1|qib|bnxt_re|irdma|rxe)_?\\d+)(?=,|$)");
    for (Setting devices : setup.setting(DEVICES).stream().toList()) {
      Matcher portless = adapter.matcher(devices.value());
      if (portless.find() && !setup.is(Software.UCX, ">=1.21")) {
        String fault = portless.group(1) + " lacks its port";
        Detection sure = SettingFaults.malformed(devices, fault, portless.replaceAll("$1:1"));
        detections.add(
            setup.is(Software.UCX, BEFORE_LENIENT_DEVICES)
                ? sure
                : SettingFaults.about("setting-port-missing", devices)
                    .fixedBy(sure.fixes().getFirst()));
      }
    }
    return detections;
  }

  @Override
  public StackVariables variables() {
    return VARIABLES;
  }

  @Override
  public List<FactReader> toolReaders() {
    return List.of(new UcxInfo());
  }

  @Override
  public boolean allowsInterface(String name, Settings settings) {
    return NameList.parse(settings.value(DEVICES).orElse("")).allows(name);
  }

  /** The copy transport is also the part that tells a GPU's memory from the host's. */
  public static GpuBufferSupport gpuSupport(GpuSetup gpus, UcxTransports ucx) {
    String alias = gpus.platform().component();
    String copy = alias + "_copy";
    if (!ucx.names().contains(copy)) {
      return gpus.support(Software.UCX, State.ABSENT, "ucx_info lists no " + copy);
    }
    Optional<Setting> setting = gpus.setting(TLS);
    NameList list = NameList.parse(setting.map(Setting::value).orElse(""));
    boolean named = Stream.of(alias, copy, "all").anyMatch(list.names()::contains);
    if (setting.isEmpty() || named != list.excluding()) {
      return gpus.support(Software.UCX, State.ON, "ucx_info lists " + copy);
    }
    List<String> rest =
        list.names().stream().filter(one -> !List.of(alias, copy).contains(one)).toList();
    String mended =
        !list.excluding()
            ? list + "," + alias
            : rest.isEmpty() ? "all" : new NameList(true, rest).toString();
    return gpus.off(
        Software.UCX, "built for it, but " + GpuSetup.quote(setting.get()), Map.of(TLS, mended));
  }
}
