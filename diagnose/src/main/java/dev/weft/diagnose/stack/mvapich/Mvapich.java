package dev.weft.diagnose.stack.mvapich;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.GpuPlatform;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.InstalledLauncher;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.SettingCost;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.StackVariables;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.hydra.Hydra;
import dev.weft.diagnose.stack.mpich.Ch4Stack;
import dev.weft.diagnose.stack.mpich.Ch4Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** MVAPICH. */
public final class Mvapich extends Ch4Stack {
  private static final StackVariables VARIABLES =
      new StackVariables(
          List.of("MV2_"),
          List.of("MVP_CH4", "MV2_IBA", "MV2_USE"),
          Map.of(SettingCost.SPEED, "\\w+LAZY_MEM_UNREGISTER=0"));

  private static final StackPatterns PATTERNS =
      new StackPatterns(
          List.of("MV2_", "MVP_", "MPIR_CVAR_", "MPIR_PARAM_", "MPICH_", "HYDRA_"),
          List.of(
              StackPatterns.stated("mvapich", "MVAPICH2?(?:-\\w+)? Version\\s*:\\s*(\\d[\\d.]*)"),
              StackPatterns.stated("mvapich", "MVAPICH2?-(\\d[\\d.]*)\\w* Parameters"),
              StackPatterns.mentioned(
                  "mvapich", "mvapich2?(?:-(?:gdr|x|plus))?" + StackPatterns.VERSION_AFTER),
              StackPatterns.mentioned("mpirun_rsh", "mpirun_rsh")),
          List.of(),
          List.of());

  @Override
  public String name() {
    return "MVAPICH";
  }

  /** Its Hydra gives the version of the MPICH that it was taken from. */
  @Override
  public Optional<MpiInstallation> recognise(InstalledLauncher launcher) {
    if (!Hydra.isBanner(launcher.banner())) {
      return Optional.empty();
    }
    return launcher
        .ask(VERSION_TOOL)
        .map(Pattern.compile("MVAPICH\\S* Version:\\s+(\\d\\S*)")::matcher)
        .filter(Matcher::find)
        .map(
            found ->
                MpiInstallation.under(
                    Hydra.prefix(launcher),
                    this,
                    launcher,
                    Version.parse(found.group(1)),
                    Evidence.of("mpichversion", found.group())));
  }

  @Override
  protected List<String> controlPrefixes() {
    return List.of("MPIR_CVAR_", "MVP_", "MPICH_");
  }

  @Override
  public List<String> libraryNames() {
    return List.of("libmpi.so.12", "libmpi.so.0");
  }

  @Override
  public Tuning tuning() {
    return new Ch4Tuning(controlPrefixes(), ">=3", ">=4");
  }

  @Override
  public StackPatterns patterns() {
    return PATTERNS;
  }

  @Override
  public List<Detection> inspect(JobSetup setup) {
    List<Detection> detections = new ArrayList<>(super.inspect(setup));
    if (setup.is(">=4")) {
      setup.settings().stream()
          .filter(setting -> setting.name().startsWith("MV2_"))
          .map(
              setting ->
                  SettingFaults.removed(setting, "MVAPICH 4")
                      .fixedBy(
                          Fix.command("Look for a successor among its MVP_ variables.", "mpivars")))
          .forEach(detections::add);
    }
    return detections;
  }

  @Override
  public StackVariables variables() {
    return VARIABLES;
  }

  @Override
  public GpuBufferSupport gpuSupport(GpuSetup gpus) {
    String ofMvapich2 = gpus.platform() == GpuPlatform.CUDA ? "MV2_USE_CUDA" : "MV2_USE_ROCM";
    return new JobSetup(gpus.facts()).is("<3")
        ? configuredFor(gpus, ofMvapich2, false)
        : configuredFor(gpus, "MVP_ENABLE_GPU", true);
  }
}
