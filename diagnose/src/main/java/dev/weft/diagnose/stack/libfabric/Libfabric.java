package dev.weft.diagnose.stack.libfabric;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuBufferSupport.State;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.GuardedPattern;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.SettingCost;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.StackPart;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.StackVariables;
import dev.weft.diagnose.stack.Via;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** libfabric as a layer beneath an MPI: its providers, and how to steer it. */
public final class Libfabric implements StackPart {
  private static final StackVariables VARIABLES =
      new StackVariables(
          List.of("FI_PROVIDER"),
          List.of("FI_", "PSM2_", "PSM3_"),
          Map.of(
              SettingCost.FABRIC,
              "FI_PROVIDER=(tcp|sockets)",
              SettingCost.SPEED,
              "FI_MR_CACHE_MAX_COUNT=0|FI_CXI_RX_MATCH_MODE=software"));

  public static final StackPart PART = new Libfabric();

  public static final String PROVIDER = "FI_PROVIDER";
  public static final String TCP_INTERFACE = "FI_TCP_IFACE";
  public static final List<String> STEERING =
      List.of(PROVIDER, TCP_INTERFACE, "FI_SOCKETS_IFACE", "FI_VERBS_IFACE");
  public static final List<String> INFO_TOOL = List.of("fi_info");

  /** The line in which Intel MPI and MPICH name the provider that they opened. */
  public static final StackPatterns.RouteLine PROVIDER_LINE =
      new StackPatterns.RouteLine(
          new GuardedPattern("libfabric provider", "libfabric provider: (\\w+)"),
          found -> opened(found.group(1)));

  /** The providers that go through the kernel's IP stack, with the variable for the interface. */
  static final Map<String, String> OVER_IP =
      Map.of(
          "tcp", TCP_INTERFACE,
          "sockets", "FI_SOCKETS_IFACE",
          "net", "FI_NET_IFACE",
          "udp", "FI_UDP_IFACE");

  /** In libfabric's order. */
  static final List<String> OVER_RDMA =
      List.of("efa", "psm2", "opx", "psm", "usnic", "gni", "verbs", "cxi", "psm3", "ucx", "mlx");

  /** The providers that stay within a host. */
  public static final List<String> LOCAL = List.of("shm", "sm2");

  private Libfabric() {}

  /** {@code verbs} for {@code verbs;ofi_rxm}. */
  public static String core(String provider) {
    return provider.split(";", 2)[0].toLowerCase(Locale.ROOT);
  }

  /** Whether a list such as {@code FI_PROVIDER}'s lets a core provider through. */
  public static boolean allows(NameList list, String provider) {
    return list.names().stream().anyMatch(name -> core(name).equals(provider)) != list.excluding();
  }

  /** The provider that a list leaves alone. */
  public static Optional<String> only(NameList list) {
    return !list.excluding() && list.names().size() == 1
        ? Optional.of(core(list.names().getFirst()))
        : Optional.empty();
  }

  /** What a provider sends over. psm3 and the two that lie on UCX can take either medium. */
  public static Medium medium(String provider) {
    return switch (provider) {
      case "tcp", "sockets", "net" -> Medium.TCP;
      case "udp" -> Medium.OTHER;
      case "psm3", "ucx", "mlx" -> Medium.UNKNOWN;
      default -> OVER_RDMA.contains(provider) ? Medium.RDMA : Medium.UNKNOWN;
    };
  }

  /** The provider for a port's adapter: of Omni-Path's three, the best that is installed. */
  public static String nativeTo(JobSetup.Port port, JobSetup setup) {
    List<String> fitting = providersFor(port);
    List<String> listed =
        setup.find(FabricProviders.class).stream()
            .flatMap(all -> all.names().stream())
            .map(Libfabric::core)
            .toList();
    return fitting.stream().filter(listed::contains).findFirst().orElse(fitting.getFirst());
  }

  /** The provider for the fastest port of a path. */
  public static String nativeTo(Via via, JobSetup setup) {
    return via.ports(setup).stream().findFirst().map(port -> nativeTo(port, setup)).orElse("verbs");
  }

  static List<String> providersFor(JobSetup.Port port) {
    return port.isOf("hfi")
        ? List.of("psm2", "opx", "verbs")
        : List.of(Stream.of("efa", "cxi", "gni").filter(port::isOf).findFirst().orElse("verbs"));
  }

  public static Map<String, String> steer(Via via, JobSetup setup) {
    Map<String, String> variables = new LinkedHashMap<>();
    String device = via.device();
    if (via.medium() == Medium.TCP) {
      variables.put(PROVIDER, "tcp");
      if (device != null) {
        variables.put(TCP_INTERFACE, device);
      }
      return variables;
    }
    String provider = nativeTo(via, setup);
    variables.put(PROVIDER, provider);
    if (device != null) {
      String adapter = device.split(":", 2)[0];
      switch (provider) {
        case "psm2" -> variables.put("HFI_UNIT", adapter.replaceFirst(".*_", ""));
        case "opx" -> variables.put("FI_OPX_HFI_SELECT", adapter.replaceFirst(".*_", ""));
        case "cxi" -> variables.put("FI_CXI_DEVICE_NAME", adapter);
        case "efa" -> variables.putAll(efaDevice(adapter, via, setup));
        case "gni" -> {}
        default -> variables.put("FI_VERBS_DEVICE_NAME", adapter);
      }
    }
    return variables;
  }

  private static Map<String, String> efaDevice(String adapter, Via via, JobSetup setup) {
    if (!setup.is(Software.LIBFABRIC, "<2")) {
      return Map.of("FI_EFA_IFACE", adapter);
    }
    if (setup.activePorts().stream()
        .anyMatch(port -> port.isOf("efa") && !port.device().equals(adapter))) {
      throw via.refusal("libfabric can be kept to one EFA device only from 2.0 on; use --via rdma");
    }
    return Map.of();
  }

  /** What it shows that an MPI opened a provider. */
  public static Route opened(String provider) {
    return new Route(medium(core(provider)), List.of(), List.of("provider " + core(provider)));
  }

  /** What is wrong with libfabric's settings under any MPI. */
  public static List<Detection> inspect(JobSetup setup) {
    List<Detection> detections =
        new ArrayList<>(SettingFaults.inList(setup, PROVIDER, providerNames()));
    List<String> links = setup.ipInterfaces().stream().map(NetInterface::name).toList();
    if (!links.isEmpty() && setup.uses("provider tcp")) {
      setup
          .setting(TCP_INTERFACE)
          .filter(setting -> !setting.value().isEmpty() && !links.contains(setting.value()))
          .map(
              setting ->
                  SettingFaults.about("setting-no-such-interface", setting)
                      .with("interfaces", String.join(", ", links)))
          .ifPresent(detections::add);
    }
    return detections;
  }

  /** The words that {@code FI_PROVIDER} takes. */
  public static List<String> providerNames() {
    return Stream.of(OVER_RDMA, OVER_IP.keySet(), LOCAL, List.of("lnx", "lpp", "bgq"))
        .flatMap(Collection::stream)
        .sorted()
        .toList();
  }

  @Override
  public StackVariables variables() {
    return VARIABLES;
  }

  @Override
  public List<FactReader> toolReaders() {
    return List.of(new FiInfo());
  }

  @Override
  public List<String> linePrefixes() {
    return List.of("libfabric:\\d");
  }

  @Override
  public boolean allowsInterface(String name, Settings settings) {
    return NameList.parse(settings.value(TCP_INTERFACE).orElse("")).allows(name);
  }

  public static GpuBufferSupport gpuSupport(GpuSetup gpus, FabricGpuCode code) {
    return code.platforms().contains(gpus.platform())
        ? gpus.support(Software.LIBFABRIC, State.ON, "its library names the driver's functions")
        : gpus.support(
            Software.LIBFABRIC, State.ABSENT, "its library names no function of the driver");
  }
}
