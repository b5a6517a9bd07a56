package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Command;
import dev.weft.diagnose.stack.Faults;
import dev.weft.diagnose.stack.HostFileSyntax;
import dev.weft.diagnose.stack.Installation;
import dev.weft.diagnose.stack.Job;
import dev.weft.diagnose.stack.LauncherOption;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.SlurmPlugin;
import dev.weft.diagnose.stack.Stack;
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
      Installation installation, Map<String, String> environment) {
    return Ucx.settingsFiles(installation, environment);
  }

  @Override
  public Command launch(Installation installation, Job job) {
    return Hydra.launch(installation, job, List.of("-hosts", job.slots()));
  }

  @Override
  public Optional<SlurmPlugin> slurmPlugin(
      Installation installation, List<String> plugins, Predicate<Path> exists) {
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
  public Selection select(Situation situation) {
    return device(situation).select();
  }

  @Override
  public Map<String, String> steer(Via via, Situation situation) {
    return device(situation).steer(via);
  }

  /** What may stand before the name of a control variable, the usual one first. */
  protected abstract List<String> controlPrefixes();

  private Ch4 device(Situation situation) {
    return new Ch4(situation, controlPrefixes());
  }

  @Override
  public Map<String, String> revealing() {
    return Map.of("MPIR_CVAR_DEBUG_SUMMARY", "1");
  }

  @Override
  public List<Sighting> inspect(Situation situation) {
    List<Sighting> sightings = new ArrayList<>();
    // Under ch3 the launcher's interface is the one for data too.
    if (situation.uses("netmod ucx") || situation.uses("netmod ofi")) {
      sightings.addAll(Faults.launcherOnly(situation, this, "HYDRA_IFACE"));
    }
    if (situation.uses("netmod ucx")) {
      sightings.addAll(Faults.idle(situation, "libfabric", "UCX", Libfabric.STEERING));
    }
    if (situation.uses("netmod ofi") && !situation.uses("provider ucx")) {
      sightings.addAll(Faults.idle(situation, "UCX", "libfabric", Ucx.STEERING));
    }
    if (situation.is(">=4")) {
      for (Setting old : situation.setting("MPIR_CVAR_OFI_USE_PROVIDER").stream().toList()) {
        sightings.add(Faults.renamed(old, name() + " 4", Libfabric.PROVIDER, old.value()));
      }
    }
    return sightings;
  }
}
