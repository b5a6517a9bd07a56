package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.GpuPlatform;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.HostFileSyntax;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.SlurmPlugin;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuBufferSupport.State;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.hydra.Hydra;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What MPICH and MVAPICH share: Hydra, {@code mpichversion} and the ch4 device. */
public abstract class Ch4Stack implements Stack {
  protected static final List<String> VERSION_TOOL = List.of("mpichversion");

  @Override
  public List<List<String>> infoTools() {
    return List.of(VERSION_TOOL, Ucx.INFO_TOOL, Libfabric.INFO_TOOL);
  }

  @Override
  public List<SettingsFile> settingsFiles(
      MpiInstallation installation, Map<String, String> environment) {
    return Ucx.settingsFiles(installation, environment);
  }

  @Override
  public Command launch(MpiInstallation installation, JobRequest job) {
    return Hydra.launch(installation, job, List.of("-hosts", job.slots()));
  }

  @Override
  public Optional<SlurmPlugin> slurmPlugin(
      MpiInstallation installation, List<String> plugins, Predicate<Path> exists) {
    return SlurmPlugin.firstOf(plugins, "pmi2");
  }

  @Override
  public Optional<HostFileSyntax> hostFile() {
    return Optional.of(
        new HostFileSyntax("-f", ":", Set.of("binding"), "HYDRA_LAUNCHER_EXTRA_ARGS"));
  }

  @Override
  public List<LauncherOption> options() {
    return Hydra.OPTIONS;
  }

  @Override
  public TransportSelection select(JobSetup setup) {
    return device(setup).select();
  }

  @Override
  public Map<String, String> steer(Via via, JobSetup setup) {
    return device(setup).steer(via);
  }

  /** What may stand before the name of a control variable, the usual one first. */
  protected abstract List<String> controlPrefixes();

  private Ch4 device(JobSetup setup) {
    return new Ch4(setup, controlPrefixes());
  }

  @Override
  public Map<String, String> verboseVariables() {
    return Map.of("MPIR_CVAR_DEBUG_SUMMARY", "1");
  }

  @Override
  public List<Detection> inspect(JobSetup setup) {
    List<Detection> detections = new ArrayList<>();
    // Under ch3 the launcher's interface is the one for data too.
    if (setup.uses("netmod ucx") || setup.uses("netmod ofi")) {
      detections.addAll(SettingFaults.launcherOnly(setup, this, "HYDRA_IFACE"));
    }
    if (setup.uses("netmod ucx")) {
      detections.addAll(SettingFaults.idle(setup, "libfabric", "UCX", Libfabric.STEERING));
    }
    if (setup.uses("netmod ofi") && !setup.uses("provider ucx")) {
      detections.addAll(SettingFaults.idle(setup, "UCX", "libfabric", Ucx.STEERING));
    }
    if (setup.is(">=4")) {
      for (Setting old : setup.setting("MPIR_CVAR_OFI_USE_PROVIDER").stream().toList()) {
        detections.add(SettingFaults.renamed(old, name() + " 4", Libfabric.PROVIDER, old.value()));
      }
    }
    return detections;
  }

  /** By the options of its configure, which may also find a platform that it was not told of. */
  protected GpuBufferSupport configuredFor(GpuSetup gpus, String variable, boolean isOnByDefault) {
    String name = name();
    String options = Software.on(gpus.host(), name).map(Software::configuredWith).orElse("");
    String word = gpus.platform() == GpuPlatform.CUDA ? "cuda" : "(hip|rocm)";
    if (options.matches(".*--((without|disable)-%s|(with|enable)-%1$s=no)\\b.*".formatted(word))) {
      return gpus.support(name, State.ABSENT, "configure was told to leave it out");
    }
    return options.matches(".*--(with|enable)-%s\\b.*".formatted(word))
        ? gpus.switchedBy(name, variable, isOnByDefault)
        : gpus.support(
            name, State.UNKNOWN, "its configure options do not name " + gpus.platform().title());
  }
}
