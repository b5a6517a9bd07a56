package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.GpuPlatform;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.HostFileSyntax;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.SlurmPlugin;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.InstalledLauncher;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.SettingCost;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.StackVariables;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.hydra.Hydra;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Intel MPI. */
public final class IntelMpi implements Stack {
  private static final StackVariables VARIABLES =
      new StackVariables(
          List.of("I_MPI_"),
          List.of("I_MPI_FABRICS", "I_MPI_OFI", "I_MPI_ADJUST", "I_MPI_SHM"),
          Map.of(
              SettingCost.FABRIC,
              "I_MPI_FABRICS=.*tcp",
              SettingCost.SPEED,
              "I_MPI_FABRICS=ofi|I_MPI_COLL_INTRANODE=pt2pt"));

  @Override
  public String name() {
    return "Intel MPI";
  }

  @Override
  public Optional<MpiInstallation> recognise(InstalledLauncher launcher) {
    Matcher banner =
        Pattern.compile("Intel\\(R\\) MPI Library.*Version (\\d[\\d.]*(?: Update \\d+)?).*")
            .matcher(launcher.banner());
    if (!banner.find()) {
      return Optional.empty();
    }
    Version version = Version.parse(banner.group(1).replace(" Update ", "."));
    return Optional.of(
        MpiInstallation.under(
            launcher.prefix(), this, launcher, version, launcher.quote(banner.group())));
  }

  @Override
  public List<String> libraryNames() {
    return List.of("libmpi.so.12");
  }

  @Override
  public List<List<String>> infoTools() {
    return List.of(List.of("impi_info"), Libfabric.INFO_TOOL, Ucx.INFO_TOOL);
  }

  @Override
  public List<SettingsFile> settingsFiles(
      MpiInstallation installation, Map<String, String> environment) {
    return Ucx.settingsFiles(installation, environment);
  }

  @Override
  public Command launch(MpiInstallation installation, JobRequest job) {
    // Intel's Hydra ignores a count after a host's name.
    String repeated =
        job.placement().entrySet().stream()
            .flatMap(host -> Collections.nCopies(host.getValue(), host.getKey()).stream())
            .collect(Collectors.joining(","));
    Command command = Hydra.launch(installation, job, List.of("-hosts", repeated, "-ppn", "1"));
    Map<String, String> environment = new LinkedHashMap<>(command.environment());
    boolean choosesPinning =
        Stream.of("I_MPI_PIN", "I_MPI_PIN_DOMAIN", "I_MPI_PIN_PROCESSOR_LIST")
            .anyMatch(name -> job.variable(name).isPresent());
    if (job.allows(JobRequest.Allowance.UNBOUND) && !choosesPinning) {
      environment.put("I_MPI_PIN", "0");
    }
    if (!job.hosts().isEmpty()) {
      // Inside an allocation, -ppn is otherwise ignored.
      environment.putIfAbsent("I_MPI_JOB_RESPECT_PROCESS_PLACEMENT", "0");
    }
    return new Command(command.words(), environment);
  }

  /** It speaks PMI-2 only through Slurm's client library, or by itself in recent releases. */
  @Override
  public Optional<SlurmPlugin> slurmPlugin(
      MpiInstallation installation, List<String> plugins, Predicate<Path> exists) {
    Map<String, String> library =
        Stream.of("/usr/lib64", "/usr/lib/x86_64-linux-gnu", "/usr/lib", "/usr/local/lib")
            .map(folder -> Path.of(folder, "libpmi2.so"))
            .filter(exists)
            .findFirst()
            .map(path -> Map.of("I_MPI_PMI_LIBRARY", path.toString()))
            .orElse(Map.of());
    return SlurmPlugin.firstOf(plugins, "pmi2")
        .map(plugin -> new SlurmPlugin(plugin.name(), library))
        .or(() -> SlurmPlugin.firstOf(plugins, "pmix"));
  }

  @Override
  public Optional<HostFileSyntax> hostFile() {
    return Optional.of(
        new HostFileSyntax(
            "-machinefile", ":", Set.of("binding"), "I_MPI_HYDRA_BOOTSTRAP_EXEC_EXTRA_ARGS"));
  }

  @Override
  public List<LauncherOption> options() {
    return Hydra.OPTIONS;
  }

  @Override
  public TransportSelection select(JobSetup setup) {
    return new Fabrics(setup).select();
  }

  @Override
  public Map<String, String> steer(Via via, JobSetup setup) {
    return new IntelMpiSteering(setup).toward(via);
  }

  @Override
  public List<Remedy> otherRdmaPaths(JobSetup setup) {
    return new IntelMpiSteering(setup).otherRdmaPaths();
  }

  @Override
  public Map<String, String> verboseVariables() {
    return Map.of("I_MPI_DEBUG", "2");
  }

  @Override
  public Tuning tuning() {
    return new IntelTuning();
  }

  @Override
  public StackPatterns patterns() {
    return IntelMpiPatterns.PATTERNS;
  }

  @Override
  public List<Detection> inspect(JobSetup setup) {
    return new IntelMpiFaults(setup).detections();
  }

  @Override
  public StackVariables variables() {
    return VARIABLES;
  }

  @Override
  public List<FactReader> toolReaders() {
    return List.of(new ImpiInfo());
  }

  @Override
  public List<FactReader> outputReaders() {
    return List.of(new PinningTable());
  }

  @Override
  public List<String> linePrefixes() {
    return List.of("MPI startup\\(\\)");
  }

  @Override
  public GpuBufferSupport gpuSupport(GpuSetup gpus) {
    return gpus.platform() == GpuPlatform.CUDA
        ? gpus.switchedBy(name(), "I_MPI_OFFLOAD", false)
        : gpus.support(name(), GpuBufferSupport.State.ABSENT, "no release is known to have it");
  }
}
