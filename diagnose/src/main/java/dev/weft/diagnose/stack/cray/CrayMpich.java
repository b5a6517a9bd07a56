package dev.weft.diagnose.stack.cray;

import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Command;
import dev.weft.diagnose.stack.Dialect;
import dev.weft.diagnose.stack.Installation;
import dev.weft.diagnose.stack.Job;
import dev.weft.diagnose.stack.Launcher;
import dev.weft.diagnose.stack.LauncherOption;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.SlurmPlugin;
import dev.weft.diagnose.stack.Stack;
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
  private static final Dialect DIALECT =
      new Dialect(
          List.of("MPICH_", "MPIR_CVAR_"),
          List.of(
              Dialect.stated("cray mpich", "MPI VERSION\\s*: CRAY MPICH version (\\d[\\d.]*)"),
              Dialect.mentioned("cray_mpich_ver", "CRAY_MPICH_VER\\w*=(\\d[\\d.]*)"),
              Dialect.mentioned("/pe/mpich", "cray/pe/mpich" + Dialect.VERSION_AFTER),
              Dialect.mentioned("cray-mpich", "cray-mpich" + Dialect.VERSION_AFTER),
              Dialect.mentioned("cray mpich", "cray mpich" + Dialect.VERSION_AFTER),
              Dialect.mentioned("mpich_gpu_support", "MPICH_GPU_SUPPORT_ENABLED")),
          List.of(),
          List.of());

  @Override
  public String name() {
    return "Cray MPICH";
  }

  /** It has no launcher of its own; its module's variables show it. */
  @Override
  public Optional<Installation> recognise(Launcher launcher) {
    String folder = launcher.environment().get("CRAY_MPICH_DIR");
    if (folder == null || Hydra.isBanner(launcher.banner())) {
      return Optional.empty();
    }
    String version = launcher.environment().getOrDefault("CRAY_MPICH_VERSION", "");
    return Optional.of(
        Installation.under(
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
      Installation installation, Map<String, String> environment) {
    return List.of();
  }

  @Override
  public Command launch(Installation installation, Job job) {
    List<String> words = new ArrayList<>(List.of(installation.launcher().toString()));
    if (!job.hosts().isEmpty()) {
      words.addAll(List.of("--hosts", String.join(",", job.placement().keySet())));
      words.addAll(List.of("--ppn", Collections.max(job.placement().values()).toString()));
    }
    if (job.allows(Job.Allowance.UNBOUND) && !job.hasFlag("cpu-bind")) {
      words.addAll(List.of("--cpu-bind", "none"));
    }
    job.size().ifPresent(ranks -> words.addAll(List.of("-n", ranks.toString())));
    words.addAll(job.flags());
    words.addAll(job.program());
    return new Command(words, job.variables());
  }

  @Override
  public Optional<SlurmPlugin> slurmPlugin(
      Installation installation, List<String> plugins, Predicate<Path> exists) {
    return SlurmPlugin.firstOf(plugins, "cray_shasta", "pmi2");
  }

  @Override
  public List<LauncherOption> options() {
    return List.of(LauncherOption.of(LauncherOption.Meaning.OTHER, "cpu-bind depth d"));
  }

  @Override
  public Selection select(Situation situation) {
    return Selection.unknown("weft has no model of Cray MPICH's choices");
  }

  @Override
  public Map<String, String> steer(Via via, Situation situation) {
    throw new IllegalArgumentException(
        "weft cannot steer Cray MPICH; see MPICH_OFI_NIC_POLICY in 'man intro_mpi', and use --with");
  }

  @Override
  public Map<String, String> revealing() {
    return Map.of("MPICH_OFI_VERBOSE", "1");
  }

  @Override
  public Dialect dialect() {
    return DIALECT;
  }

  @Override
  public List<Sighting> inspect(Situation situation) {
    return List.of();
  }
}
