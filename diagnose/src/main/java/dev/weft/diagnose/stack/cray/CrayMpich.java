package dev.weft.diagnose.stack.cray;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.SlurmPlugin;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.InstalledLauncher;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.SettingCost;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.StackVariables;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.hydra.Hydra;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** HPE Cray MPICH, started by srun or by the {@code mpiexec} of PALS. */
public final class CrayMpich implements Stack {
  private static final StackVariables VARIABLES =
      new StackVariables(
          List.of(),
          List.of("MPICH_OFI"),
          Map.of(
              SettingCost.SPEED,
              "\\w+IPC_ENABLED=0",
              SettingCost.GPU_SUPPORT,
              "MPICH_GPU_SUPPORT_ENABLED=0"));

  private static final StackPatterns PATTERNS =
      new StackPatterns(
          List.of("MPICH_", "MPIR_CVAR_"),
          List.of(
              StackPatterns.stated(
                  "cray mpich", "MPI VERSION\\s*: CRAY MPICH version (\\d[\\d.]*)"),
              StackPatterns.mentioned("cray_mpich_ver", "CRAY_MPICH_VER\\w*=(\\d[\\d.]*)"),
              StackPatterns.mentioned("/pe/mpich", "cray/pe/mpich" + StackPatterns.VERSION_AFTER),
              StackPatterns.mentioned("cray-mpich", "cray-mpich" + StackPatterns.VERSION_AFTER),
              StackPatterns.mentioned("cray mpich", "cray mpich" + StackPatterns.VERSION_AFTER),
              StackPatterns.mentioned("mpich_gpu_support", "MPICH_GPU_SUPPORT_ENABLED")),
          List.of(),
          List.of());

  @Override
  public String name() {
    return "Cray MPICH";
  }

  /** It has no launcher of its own; its module's variables show it. */
  @Override
  public Optional<MpiInstallation> recognise(InstalledLauncher launcher) {
    String folder = launcher.environment().get("CRAY_MPICH_DIR");
    if (folder == null || Hydra.isBanner(launcher.banner())) {
      return Optional.empty();
    }
    String version = launcher.environment().getOrDefault("CRAY_MPICH_VERSION", "");
    return Optional.of(
        MpiInstallation.under(
            Path.of(folder),
            this,
            launcher,
            version.matches("\\d.*") ? Version.parse(version) : null,
            Evidence.of("environment", "CRAY_MPICH_DIR=" + folder)));
  }

  @Override
  public List<String> libraryNames() {
    return List.of("libmpi.so", "libmpi_cray.so.12", "libmpi_gnu.so.12", "libmpich.so");
  }

  @Override
  public List<List<String>> infoTools() {
    return List.of(Libfabric.INFO_TOOL);
  }

  @Override
  public List<SettingsFile> settingsFiles(
      MpiInstallation installation, Map<String, String> environment) {
    return List.of();
  }

  @Override
  public Command launch(MpiInstallation installation, JobRequest job) {
    List<String> words = new ArrayList<>(List.of(installation.launcher().toString()));
    if (!job.hosts().isEmpty()) {
      words.addAll(List.of("--hosts", String.join(",", job.placement().keySet())));
      words.addAll(List.of("--ppn", Collections.max(job.placement().values()).toString()));
    }
    if (job.allows(JobRequest.Allowance.UNBOUND) && !job.hasFlag("cpu-bind")) {
      words.addAll(List.of("--cpu-bind", "none"));
    }
    job.size().ifPresent(ranks -> words.addAll(List.of("-n", ranks.toString())));
    words.addAll(job.flags());
    words.addAll(job.program());
    return new Command(words, job.variables());
  }

  @Override
  public Optional<SlurmPlugin> slurmPlugin(
      MpiInstallation installation, List<String> plugins, Predicate<Path> exists) {
    return SlurmPlugin.firstOf(plugins, "cray_shasta", "pmi2");
  }

  @Override
  public List<LauncherOption> options() {
    return List.of(LauncherOption.of(LauncherOption.Meaning.OTHER, "cpu-bind depth d"));
  }

  @Override
  public TransportSelection select(JobSetup setup) {
    return TransportSelection.unknown("weft has no model of Cray MPICH's choices");
  }

  @Override
  public Map<String, String> steer(Via via, JobSetup setup) {
    throw new IllegalArgumentException(
        "weft cannot steer Cray MPICH; see MPICH_OFI_NIC_POLICY in 'man intro_mpi', and use --with");
  }

  @Override
  public Map<String, String> verboseVariables() {
    return Map.of("MPICH_OFI_VERBOSE", "1");
  }

  @Override
  public StackPatterns patterns() {
    return PATTERNS;
  }

  @Override
  public List<Detection> inspect(JobSetup setup) {
    return List.of();
  }

  @Override
  public StackVariables variables() {
    return VARIABLES;
  }

  @Override
  public GpuBufferSupport gpuSupport(GpuSetup gpus) {
    return gpus.switchedBy(name(), "MPICH_GPU_SUPPORT_ENABLED", false);
  }

  @Override
  public boolean impliesFabric() {
    return true;
  }
}
