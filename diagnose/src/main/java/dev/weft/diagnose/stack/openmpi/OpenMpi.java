package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.HostFileSyntax;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.SlurmPlugin;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.MessageShape;
import dev.weft.diagnose.stack.BuildListing;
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
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.nio.file.Path;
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

/** Open MPI. */
public final class OpenMpi implements Stack {
  private static final StackVariables VARIABLES =
      new StackVariables(
          List.of("OMPI_MCA_"),
          List.of(
              "OMPI_MCA_pml",
              "OMPI_MCA_btl",
              "OMPI_MCA_mtl",
              "OMPI_MCA_osc",
              "OMPI_MCA_coll",
              "OMPI_MCA_smsc",
              "OMPI_MCA_opal_common"),
          Map.of(
              SettingCost.FABRIC,
              "OMPI_MCA_pml=(ob1|\\^ucx)",
              SettingCost.SPEED,
              "\\w+(use_cuda_ipc|want_cuda_gdr|leave_pinned)=0"));

  @Override
  public String name() {
    return "Open MPI";
  }

  @Override
  public Optional<MpiInstallation> recognise(InstalledLauncher launcher) {
    Matcher banner =
        Pattern.compile(".*\\((?:Open MPI|OpenRTE)\\) v?(\\d\\S*)").matcher(launcher.banner());
    if (!banner.find()) {
      return Optional.empty();
    }
    Version version = Version.parse(banner.group(1));
    // Only ompi_info knows where a distribution put things.
    String paths = launcher.ask(List.of("ompi_info", "--parsable", "--path", "all")).orElse("");
    Path prefix = path(paths, "prefix").orElse(launcher.prefix());
    MpiInstallation usual =
        MpiInstallation.under(prefix, this, launcher, version, launcher.quote(banner.group()));
    // Called by a full path, mpirun looks for its daemon in that folder, even if that of a link.
    return Optional.of(
        new MpiInstallation(
            this,
            usual.identity(),
            path(paths, "bindir").map(launcher::linkedInto).orElse(launcher.path()),
            prefix,
            path(paths, "sysconfdir").orElse(usual.configuration())));
  }

  private static Optional<Path> path(String ompiInfo, String name) {
    String key = "path:" + name + ":";
    return ompiInfo
        .lines()
        .filter(line -> line.startsWith(key + "/"))
        .findFirst()
        .map(line -> Path.of(line.substring(key.length())));
  }

  @Override
  public List<String> libraryNames() {
    return List.of("libmpi.so.40");
  }

  @Override
  public List<List<String>> infoTools() {
    return List.of(List.of("ompi_info", "--parsable"), Ucx.INFO_TOOL, Libfabric.INFO_TOOL);
  }

  @Override
  public List<SettingsFile> settingsFiles(
      MpiInstallation installation, Map<String, String> environment) {
    return Stream.concat(
            McaFiles.of(installation, environment).stream(),
            Ucx.settingsFiles(installation, environment).stream())
        .toList();
  }

  @Override
  public Command launch(MpiInstallation installation, JobRequest job) {
    return Mpirun.launch(installation, job);
  }

  @Override
  public Optional<SlurmPlugin> slurmPlugin(
      MpiInstallation installation, List<String> plugins, Predicate<Path> exists) {
    return installation.is(">=5")
        ? SlurmPlugin.firstOf(plugins, "pmix")
        : SlurmPlugin.firstOf(plugins, "pmix", "pmi2");
  }

  @Override
  public Optional<HostFileSyntax> hostFile() {
    return Optional.of(new HostFileSyntax("--hostfile", " slots=", Set.of("port"), null));
  }

  @Override
  public List<LauncherOption> options() {
    return Mpirun.OPTIONS;
  }

  @Override
  public TransportSelection select(JobSetup setup) {
    return new Pml(new Mca(setup)).select();
  }

  @Override
  public Map<String, String> steer(Via via, JobSetup setup) {
    return new OpenMpiSteering(new Mca(setup)).toward(via);
  }

  @Override
  public List<Remedy> otherRdmaPaths(JobSetup setup) {
    return new OpenMpiSteering(new Mca(setup)).otherRdmaPaths();
  }

  @Override
  public Map<String, String> forExport(Map<String, String> variables, Facts facts) {
    return new Forwarding(new JobSetup(facts)).exported(variables);
  }

  @Override
  public Map<String, String> verboseVariables() {
    return Map.of(Mca.PREFIX + "pml_base_verbose", "10", Mca.PREFIX + "btl_base_verbose", "1");
  }

  @Override
  public Tuning tuning() {
    return new McaTuning();
  }

  @Override
  public StackPatterns patterns() {
    return OpenMpiPatterns.PATTERNS;
  }

  @Override
  public List<Detection> inspect(JobSetup setup) {
    return new OpenMpiFaults(new Mca(setup)).detections();
  }

  @Override
  public StackVariables variables() {
    return VARIABLES;
  }

  @Override
  public List<FactReader> toolReaders() {
    return List.of(new OmpiInfo());
  }

  @Override
  public List<FactReader> outputReaders() {
    return List.of(new ReportedBindings());
  }

  @Override
  public List<MessageShape> messageShapes() {
    return List.of(new ErrorHandlerMessage());
  }

  @Override
  public GpuBufferSupport gpuSupport(GpuSetup gpus) {
    return OpenMpiGpuSupport.of(name(), gpus);
  }

  @Override
  public boolean isBuiltWithoutUcx(Host host) {
    return host.find(OmpiComponents.class)
        .filter(built -> built.complete() && !built.has("pml", "ucx"))
        .isPresent();
  }

  @Override
  public boolean allowsInterface(String name, Settings settings) {
    return TcpLinks.allows(name, settings);
  }

  @Override
  public Optional<String> excludedInterfaces(Settings settings) {
    return Optional.of(TcpLinks.excluded(settings));
  }

  @Override
  public String parameterName(String variable) {
    return variable.replace(Mca.PREFIX, "");
  }

  @Override
  public Optional<Map<String, String>> variablesForFix(String name, String value, JobSetup setup) {
    return new McaLists(setup).variablesFor(name, value);
  }

  @Override
  public String textForFix(String text, JobSetup setup) {
    return new McaLists(setup).in(text);
  }

  @Override
  public boolean isFatalErrorLine(String line) {
    return new ErrorHandlerMessage().holds(line);
  }

  @Override
  public BuildListing listing(Host host) {
    Optional<OmpiParameters> parameters = host.find(OmpiParameters.class);
    Map<String, String> rows = new LinkedHashMap<>();
    for (OmpiComponents built : host.find(OmpiComponents.class).stream().toList()) {
      for (String framework : List.of("pml", "mtl", "btl", "osc", "coll")) {
        rows.put(
            framework,
            built.of(framework).stream()
                .map(
                    name ->
                        parameters
                            .flatMap(all -> all.priority(framework, name))
                            .map(priority -> name + " (" + priority + ")")
                            .orElse(name))
                .collect(Collectors.joining(", ")));
      }
    }
    return new BuildListing(rows, parameters.isPresent());
  }
}
