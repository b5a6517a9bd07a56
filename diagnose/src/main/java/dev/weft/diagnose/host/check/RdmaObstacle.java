package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.AdapterFamily;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.host.VerbsNode;
import dev.weft.diagnose.host.VerbsProviders;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What keeps programs from sending through an adapter, in the order in which they meet it. */
record RdmaObstacle(Kind kind, RdmaAdapter adapter, List<Evidence> evidence) {
  enum Kind {
    NO_UVERBS("rdma-no-uverbs"),
    NODE_MISSING("rdma-device-node-missing"),
    NODE_FORBIDDEN("rdma-device-node-forbidden"),
    NO_PROVIDER("rdma-no-provider"),
    PORT_DOWN("rdma-port-down"),
    NO_SUBNET_MANAGER("rdma-no-subnet-manager"),
    NO_GID("rdma-no-gid");

    private final String rule;

    Kind(String rule) {
      this.rule = rule;
    }
  }

  /** The first obstacle that the facts prove. */
  static Optional<RdmaObstacle> of(RdmaAdapter adapter, Host host) {
    return node(adapter, host).or(() -> provider(adapter, host)).or(() -> ports(adapter));
  }

  Detection detection() {
    return Detection.of(kind.rule, evidence.toArray(Evidence[]::new))
        .with("device", adapter.name())
        .with(
            "provider", AdapterFamily.of(adapter).map(AdapterFamily::provider).orElse("adapter's"));
  }

  private static Optional<RdmaObstacle> node(RdmaAdapter adapter, Host host) {
    return host.all(VerbsNode.class).stream()
        .filter(node -> node.adapter().equals(adapter.name()))
        .findFirst()
        .flatMap(
            node ->
                Optional.ofNullable(
                        switch (node.access()) {
                          case NO_UVERBS -> Kind.NO_UVERBS;
                          case MISSING -> Kind.NODE_MISSING;
                          case FORBIDDEN -> Kind.NODE_FORBIDDEN;
                          case USABLE -> null;
                        })
                    .map(kind -> new RdmaObstacle(kind, adapter, List.of(node.source()))));
  }

  /** What libibverbs finds counts for more than its folder: a provider may be linked in. */
  private static Optional<RdmaObstacle> provider(RdmaAdapter adapter, Host host) {
    if (host.find(UcxTransports.class).filter(UcxTransports::offersRdma).isPresent()) {
      return Optional.empty();
    }
    Optional<VerbsDevices> found = host.find(VerbsDevices.class);
    Optional<Evidence> lacking =
        found.isPresent()
            ? found
                .filter(
                    verbs ->
                        HostCheck.pasted(host)
                            ? verbs.devices().isEmpty()
                            : !verbs.lists(adapter.name()))
                .map(VerbsDevices::source)
            : AdapterFamily.of(adapter)
                .flatMap(
                    family ->
                        host.find(VerbsProviders.class)
                            .filter(providers -> !providers.names().contains(family.provider())))
                .map(VerbsProviders::source);
    return lacking.map(
        evidence ->
            new RdmaObstacle(Kind.NO_PROVIDER, adapter, List.of(evidence, adapter.source())));
  }

  /** The port that gets furthest speaks for the adapter: a second one is often left uncabled. */
  private static Optional<RdmaObstacle> ports(RdmaAdapter adapter) {
    List<RdmaObstacle> obstacles = new ArrayList<>();
    for (RdmaPort port : adapter.ports()) {
      Kind kind =
          switch (port.state()) {
            case DOWN -> Kind.PORT_DOWN;
            case INIT, ARMED ->
                port.linkLayer() == RdmaPort.LinkLayer.ETHERNET
                    ? Kind.PORT_DOWN
                    : Kind.NO_SUBNET_MANAGER;
            case ACTIVE ->
                port.linkLayer() == RdmaPort.LinkLayer.ETHERNET && List.of().equals(port.gids())
                    ? Kind.NO_GID
                    : null;
            case UNKNOWN -> null;
          };
      if (kind == null) {
        return Optional.empty();
      }
      obstacles.add(new RdmaObstacle(kind, adapter, List.of(describe(port, kind))));
    }
    return obstacles.stream().max(Comparator.comparing(RdmaObstacle::kind));
  }

  private static Evidence describe(RdmaPort port, Kind kind) {
    Evidence state = port.source();
    String more =
        kind == Kind.NO_GID
            ? ", but every GID is zero"
            : port.physicalState() == null || state.line() != null
                ? ""
                : ", physically " + port.physicalState();
    return new Evidence(state.source(), state.line(), state.text() + more);
  }
}
