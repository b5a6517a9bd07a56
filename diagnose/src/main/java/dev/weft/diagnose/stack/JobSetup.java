package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.host.KernelRdmaDevices;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.host.VerbsNode;
import dev.weft.diagnose.report.Route;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The facts as the models ask about them. Of several hosts, the first that shows a fact counts. */
public final class JobSetup {
  /** An RDMA port with its adapter. */
  public record Port(RdmaAdapter adapter, RdmaPort port) {
    /** {@code mlx5_0:1}. */
    public String name() {
      return adapter.nameOf(port);
    }

    /** {@code mlx5_0}. */
    public String device() {
      return adapter.name();
    }

    public double gigabits() {
      RdmaPort.Rate rate = port.rate();
      return rate == null ? 0 : rate.gigabits();
    }

    /** Whether the adapter's driver, or failing that its name, starts with one of these. */
    public boolean isOf(String... families) {
      String driver = adapter.driver();
      return Stream.of(families).anyMatch((driver == null ? device() : driver)::startsWith);
    }
  }

  private final Facts facts;
  private final Settings settings;

  public JobSetup(Facts facts) {
    this.facts = facts;
    this.settings = facts.settings();
  }

  public Facts facts() {
    return facts;
  }

  /** The same, with these variables in place of the job's own. */
  public JobSetup with(Map<String, String> variables) {
    return new JobSetup(
        facts.and(
            Facts.of(MpiVariables.settingsIn(variables, Setting.Origin.COMMAND_LINE, "fix"))));
  }

  /** The setting in force, unless its value is one that only the shell knew. */
  public Optional<Setting> setting(String name) {
    return settings.get(name).filter(JobSetup::isLiteral);
  }

  public List<Setting> settings() {
    return settings.inForce().stream().filter(JobSetup::isLiteral).toList();
  }

  /** The setting in force, if it is the job's own and not from a file. */
  public Optional<Setting> typed(String name) {
    return setting(name).filter(setting -> !isInFile(setting));
  }

  /** Whether one job can have both. Those of two command lines in a text belong to two runs. */
  public static boolean meet(Setting one, Setting other) {
    return one.origin() != Setting.Origin.COMMAND_LINE
        || other.origin() != Setting.Origin.COMMAND_LINE
        || one.source().line() == null
        || one.source().equals(other.source());
  }

  public Optional<String> value(String name) {
    return setting(name).map(Setting::value);
  }

  public boolean has(String name) {
    return settings.get(name).isPresent();
  }

  /** The list that a variable holds; one that is not set allows everything. */
  public NameList list(String name) {
    return NameList.parse(value(name).orElse(""));
  }

  /** A setting as a reason: {@code UCX_TLS=tcp}, with its file where it comes from one. */
  public String cite(String name) {
    return setting(name).map(JobSetup::cite).orElse(name);
  }

  public static String cite(Setting setting) {
    return setting.name()
        + "="
        + setting.value()
        + (isInFile(setting) ? " in " + setting.source().source() : "");
  }

  public static boolean isOn(String value) {
    return value.matches("(?i)[1-9]\\d*|t|true|y|yes|on|enabled?");
  }

  public boolean oneNode() {
    return facts.nodes().orElse(0) == 1;
  }

  public boolean manyNodes() {
    return facts.nodes().orElse(0) > 1;
  }

  /** Whether the MPI's version is known and in a range. */
  public boolean is(String range) {
    return facts.mpi().map(MpiIdentity::version).filter(one -> one.isIn(range)).isPresent();
  }

  /** Whether the version of UCX or libfabric is known and in a range. */
  public boolean is(String software, String range) {
    return all(Software.class).stream()
        .anyMatch(one -> one.name().equals(software) && one.version().isIn(range));
  }

  public <T extends HostFact> Optional<T> find(Class<T> type) {
    return hostWith(type).flatMap(host -> host.find(type));
  }

  public List<NetInterface> interfaces() {
    return all(NetInterface.class);
  }

  /** The interfaces that are up and have an address, loopback included. */
  public List<NetInterface> ipInterfaces() {
    return interfaces().stream()
        .filter(one -> one.up() && one.addresses().stream().anyMatch(a -> !a.startsWith("fe80")))
        .toList();
  }

  /** Those of them that may lead to another host, the fastest by its own claim first. */
  public List<NetInterface> outwardInterfaces() {
    return ipInterfaces().stream()
        .filter(one -> one.kind() != NetInterface.Kind.LOOPBACK && !one.hostOnly())
        .sorted(
            Comparator.comparingInt(one -> -Objects.requireNonNullElse(one.claimedMegabits(), 0)))
        .toList();
  }

  /** Whether no active port means that there is none, and not that nobody looked. */
  public boolean knowsAdapters() {
    return hostWith(KernelRdmaDevices.class).isPresent() || hostWith(RdmaAdapter.class).isPresent();
  }

  /** The fastest first. */
  public List<Port> activePorts() {
    return facts.hosts().stream()
        .map(RdmaAdapter::ofAnyFabricOn)
        .filter(adapters -> !adapters.isEmpty())
        .findFirst()
        .orElse(List.of())
        .stream()
        .flatMap(adapter -> adapter.ports().stream().map(port -> new Port(adapter, port)))
        .filter(port -> port.port().active())
        .sorted(Comparator.comparingDouble(port -> -port.gigabits()))
        .toList();
  }

  /** The active ports that nothing shows to be out of the reach of libibverbs. */
  public List<Port> verbsPorts() {
    Optional<VerbsDevices> verbs = find(VerbsDevices.class);
    Set<String> closed =
        all(VerbsNode.class).stream()
            .filter(node -> node.access() != VerbsNode.Access.USABLE)
            .map(VerbsNode::adapter)
            .collect(Collectors.toSet());
    return activePorts().stream()
        .filter(port -> !port.isOf("cxi", "gni"))
        .filter(port -> verbs.map(all -> all.lists(port.device())).orElse(true))
        .filter(port -> !closed.contains(port.device()))
        .toList();
  }

  /** Whether a layer such as {@code pml ucx} was seen to be selected, or else is predicted. */
  public boolean uses(String layer) {
    return Route.chooses(facts.routes(), layer);
  }

  private <T extends HostFact> List<T> all(Class<T> type) {
    return hostWith(type).map(host -> host.all(type)).orElse(List.of());
  }

  private Optional<Host> hostWith(Class<? extends HostFact> type) {
    return facts.hosts().stream().filter(host -> host.find(type).isPresent()).findFirst();
  }

  private static boolean isLiteral(Setting setting) {
    return setting.value().chars().noneMatch(c -> "$`<{".indexOf(c) >= 0);
  }

  public static boolean isInFile(Setting setting) {
    return setting.origin() != Setting.Origin.ENVIRONMENT
        && setting.origin() != Setting.Origin.COMMAND_LINE;
  }
}
