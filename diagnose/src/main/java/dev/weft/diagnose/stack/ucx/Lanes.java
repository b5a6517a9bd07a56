package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which transport and devices UCX gives to an endpoint. */
public final class Lanes {
  private static final int DEFAULT_RAILS = 2;

  /** UCX leaves out a rail that is this many times slower than the best. */
  private static final int MAX_RATIO = 4;

  /** In Mb/s: what UCX takes an interface for that claims no speed. */
  private static final double UNCLAIMED = 100;

  private final JobSetup setup;
  private final NameList transports;
  private final String transportsSource;

  /** UCX under the settings in force. */
  public Lanes(JobSetup setup) {
    this(setup, setup.list(Ucx.TLS), setup.cite(Ucx.TLS));
  }

  /** UCX with a list of transports that the layer above imposes. */
  public Lanes(JobSetup setup, NameList transports, String transportsSource) {
    this.setup = setup;
    this.transports = transports;
    this.transportsSource = transportsSource;
  }

  /** What the settings leave of UCX's resources; empty where those are not known. */
  public Optional<List<Resource>> enabled() {
    return Resource.of(setup)
        // The model does not expand ranges such as mlx5_[0-3].
        .filter(_ -> !setup.value(Ucx.DEVICES).orElse("").contains("["))
        .map(
            all ->
                all.stream()
                    .filter(one -> Resource.allows(transports, one.transport()))
                    .filter(one -> !one.network() || allowsDevice(one.device()))
                    .toList());
  }

  /** Whether the list of transports leaves any for RDMA. */
  public boolean allowsRdma() {
    return Resource.RDMA.stream().anyMatch(name -> Resource.allows(transports, name));
  }

  public TransportSelection select() {
    Optional<List<Resource>> known = enabled();
    if (known.isEmpty()) {
      return forced();
    }
    List<Resource> enabled = known.get();
    Optional<String> best =
        preference().filter(name -> !carriers(enabled, name).isEmpty()).findFirst();
    List<TransportSelection.Candidate> candidates =
        Resource.of(setup).orElseThrow().stream()
            .map(Resource::transport)
            .filter(name -> preference().anyMatch(name::equals))
            .distinct()
            .map(name -> judge(name, best, enabled))
            .toList();
    return best.map(name -> route(carriers(enabled, name)))
        .orElseGet(() -> TransportSelection.fails(failure(candidates)))
        .under("ucx", candidates);
  }

  private static String failure(List<TransportSelection.Candidate> candidates) {
    return candidates.stream()
        .map(one -> one.name() + ": " + one.reason())
        .collect(Collectors.joining("; ", "UCX has no transport to the other ranks (", ")"));
  }

  /** What the list of transports decides on any host. */
  private TransportSelection forced() {
    if (allowsRdma() || !setup.manyNodes()) {
      return TransportSelection.unknown("UCX's transports are not known; ucx_info -d lists them");
    }
    if (!Resource.allows(transports, "tcp")) {
      return transports.names().contains("ugni")
          ? TransportSelection.unknown("weft has no model of UCX over uGNI")
          : TransportSelection.fails(transportsSource + " names no network transport");
    }
    return TransportSelection.runs(Medium.TCP, List.of())
        .under(
            "ucx", List.of(TransportSelection.Candidate.won("tcp", "left by " + transportsSource)));
  }

  private Stream<String> preference() {
    List<String> local = setup.oneNode() ? List.of("sysv", "posix", "xpmem") : List.of();
    return Stream.of(local, Resource.RDMA, List.of("tcp")).flatMap(List::stream);
  }

  private List<Resource> carriers(List<Resource> enabled, String transport) {
    return enabled.stream()
        .filter(one -> one.transport().equals(transport))
        .filter(one -> setup.oneNode() || !one.device().equals("lo"))
        .toList();
  }

  private TransportSelection.Candidate judge(
      String name, Optional<String> best, List<Resource> enabled) {
    if (best.filter(name::equals).isPresent()) {
      return TransportSelection.Candidate.won(name, "the fastest that reaches the other ranks");
    }
    String reason;
    if (!Resource.allows(transports, name)) {
      reason = "ruled out by " + transportsSource;
    } else if (!carriers(enabled, name).isEmpty()) {
      reason = "ranks below " + best.orElseThrow();
    } else if (setup.has(Ucx.DEVICES)) {
      reason = setup.cite(Ucx.DEVICES) + " leaves it no device that reaches them";
    } else {
      reason = "only loopback is up";
    }
    return TransportSelection.Candidate.lost(name, reason);
  }

  private TransportSelection route(List<Resource> carriers) {
    Resource first = carriers.getFirst();
    if (!first.network()) {
      return TransportSelection.runs(Medium.SHM, List.of());
    }
    Medium medium = first.rdma() ? Medium.RDMA : Medium.TCP;
    return TransportSelection.runs(medium, setup.oneNode() ? List.of() : rails(carriers));
  }

  /** The devices that share large messages; none where a tie leaves the pick to each rank. */
  private List<String> rails(List<Resource> carriers) {
    int rails =
        setup
            .value("UCX_MAX_RNDV_RAILS")
            .filter(value -> value.matches("[1-9]\\d?"))
            .map(Integer::valueOf)
            .orElse(DEFAULT_RAILS);
    Map<String, Double> speeds = speeds();
    ToDoubleFunction<Resource> speed = one -> speeds.getOrDefault(one.device(), UNCLAIMED);
    double top = carriers.stream().mapToDouble(speed).max().orElse(0);
    List<Resource> fast =
        carriers.stream()
            .filter(one -> !one.device().isEmpty() && speed.applyAsDouble(one) * MAX_RATIO >= top)
            .sorted(Comparator.comparingDouble(one -> -speed.applyAsDouble(one)))
            .toList();
    if (fast.size() > rails
        && speed.applyAsDouble(fast.get(rails)) >= speed.applyAsDouble(fast.get(rails - 1))) {
      return List.of();
    }
    return fast.stream().limit(rails).map(Resource::adapter).distinct().sorted().toList();
  }

  /** In Mb/s, by the device's name. */
  private Map<String, Double> speeds() {
    Map<String, Double> speeds = new HashMap<>();
    setup.activePorts().forEach(port -> speeds.putIfAbsent(port.name(), port.gigabits() * 1000));
    for (NetInterface link : setup.interfaces()) {
      if (link.claimedMegabits() != null) {
        speeds.putIfAbsent(link.name(), (double) link.claimedMegabits());
      }
    }
    return speeds;
  }

  private boolean allowsDevice(String device) {
    NameList devices = setup.list(Ucx.DEVICES);
    if (device.isEmpty() || devices.names().isEmpty() || devices.names().contains("all")) {
      return true;
    }
    if (setup.is(Software.UCX, Ucx.BEFORE_LENIENT_DEVICES)) {
      // There a caret is part of the first name.
      return devices.names().indexOf(device) >= (devices.excluding() ? 1 : 0);
    }
    boolean named =
        devices.names().stream().anyMatch(name -> (device + ":").startsWith(name + ":"));
    return named != devices.excluding();
  }
}
