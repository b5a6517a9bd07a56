package dev.weft.cluster.inventory;

import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.HostSettings;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.libfabric.FabricProviders;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Everything about this host and its MPI that can be known without starting a job. */
public final class Inventory {
  private static final List<String> LIBFABRIC_VERSION = List.of("fi_info", "--version");
  private static final List<String> VERBS = List.of("ibv_devinfo");
  private static final List<List<String>> WITHOUT_MPI =
      List.of(List.of("ucx_info", "-d"), List.of("fi_info"));

  private final SystemFile top;
  private final Map<String, String> environment;
  private final Map<String, List<String>> addresses;
  private final ChildLimits limits;

  Inventory(
      Path root,
      Map<String, String> environment,
      Map<String, List<String>> addresses,
      ChildLimits limits) {
    this.top = SystemFile.top(root);
    this.environment = environment;
    this.addresses = addresses;
    this.limits = limits;
  }

  /**
   * One host, the MPI's identity where there is one, and every MPI setting with its source.
   *
   * @param typed decides which files of settings are read, but is not among the facts itself
   * @throws IllegalArgumentException with a message for the user, where such a file is too large
   */
  public static Facts collect(SiteMpi mpi, Map<String, String> environment, TypedSettings typed) {
    return new Inventory(Path.of("/"), environment, NetInterfaces.liveAddresses(), ChildLimits.TOOL)
        .facts(mpi, typed);
  }

  /** Only the MPI's identity and the settings, for which no tool has to run. */
  public static Facts settings(SiteMpi mpi, Map<String, String> environment, TypedSettings typed) {
    return new Inventory(Path.of("/"), environment, Map.of(), ChildLimits.TOOL)
        .job(installation(mpi), typed);
  }

  Facts facts(SiteMpi mpi, TypedSettings typed) {
    MpiInstallation installation = installation(mpi);
    List<HostFact> host = new ArrayList<>(Platform.read(top, environment));
    host.addAll(NetInterfaces.read(top, addresses));
    host.addAll(PciBus.read(top));
    host.addAll(RdmaDevices.read(top));
    boolean rdma = host.stream().anyMatch(RdmaAdapter.class::isInstance);
    if (rdma) {
      host.add(RdmaDevices.providers(top, installation == null ? null : installation.prefix()));
    }
    host.addAll(askTools(mpi, rdma));
    List<GpuDriver> gpuDrivers = GpuDrivers.read(top);
    host.addAll(gpuDrivers);
    if (!gpuDrivers.isEmpty() && host.stream().anyMatch(FabricProviders.class::isInstance)) {
      GpuDrivers.libfabric(top, installation == null ? null : installation.prefix(), environment)
          .ifPresent(host::add);
    }

    Facts job = job(installation, typed);
    host.add(
        new HostSettings(
            job.all(Setting.class).stream()
                .filter(setting -> MpiStacks.bearsOnTransport(setting.name()))
                .toList(),
            Evidence.of("environment", "with the MPI's parameter files")));
    for (MpiIdentity identity : job.all(MpiIdentity.class)) {
      if (identity.version() != null
          && Software.on(new Host("", host), identity.name()).isEmpty()) {
        host.add(new Software(identity.name(), identity.version(), null, identity.source()));
      }
    }
    return new Facts(job.facts(), List.of(new Host(Platform.hostName(top), host)));
  }

  private static @Nullable MpiInstallation installation(SiteMpi mpi) {
    return mpi instanceof SiteMpi.Found found ? found.installation() : null;
  }

  private Facts job(@Nullable MpiInstallation installation, TypedSettings typed) {
    List<Fact> facts = new ArrayList<>(assignments(installation, typed));
    if (installation != null) {
      facts.addFirst(installation.identity());
    }
    return new Facts(facts, List.of());
  }

  private List<HostFact> askTools(SiteMpi mpi, boolean rdma) {
    Map<String, String> variables = new HashMap<>(environment);
    SearchPath path = SearchPath.of(environment);
    Path prefix = null;
    List<List<String>> commands = new ArrayList<>();
    if (mpi instanceof SiteMpi.Found found) {
      variables.putAll(found.environment());
      path = found.tools();
      prefix = found.installation().prefix();
      commands.addAll(found.installation().stack().infoTools());
    } else {
      commands.addAll(WITHOUT_MPI);
    }
    if (commands.stream()
        .anyMatch(command -> command.getFirst().equals(LIBFABRIC_VERSION.getFirst()))) {
      commands.add(LIBFABRIC_VERSION);
    }
    if (rdma) {
      commands.add(VERBS);
    }
    return new Tools(path, prefix, variables, limits).ask(commands.stream().distinct().toList());
  }

  private List<Setting> assignments(@Nullable MpiInstallation installation, TypedSettings typed) {
    List<Setting> settings = new ArrayList<>();
    if (installation != null) {
      for (SettingsFile file : installation.settingsFiles(typed.over(environment))) {
        new SystemFile(top.root(), file.path().toAbsolutePath().toString())
            .whole()
            .map(file::parse)
            .ifPresent(settings::addAll);
      }
    }
    settings.addAll(
        MpiVariables.settingsIn(environment, Setting.Origin.ENVIRONMENT, "environment"));
    return settings.stream().filter(setting -> MpiVariables.isMpiVariable(setting.name())).toList();
  }
}
