package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Command;
import dev.weft.diagnose.stack.Dialect;
import dev.weft.diagnose.stack.HostFileSyntax;
import dev.weft.diagnose.stack.Installation;
import dev.weft.diagnose.stack.Job;
import dev.weft.diagnose.stack.Launcher;
import dev.weft.diagnose.stack.LauncherOption;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.SlurmPlugin;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Open MPI. */
public final class OpenMpi implements Stack {
  @Override
  public String name() {
    return "Open MPI";
  }

  @Override
  public Optional<Installation> recognise(Launcher launcher) {
    Matcher banner =
        Pattern.compile(".*\\((?:Open MPI|OpenRTE)\\) v?(\\d\\S*)").matcher(launcher.banner());
    if (!banner.find()) {
      return Optional.empty();
    }
    Version version = Version.parse(banner.group(1));
    // Only ompi_info knows where a distribution put things.
    String paths = launcher.ask(List.of("ompi_info", "--parsable", "--path", "all")).orElse("");
    Path prefix = path(paths, "prefix").orElse(launcher.prefix());
    Installation usual =
        Installation.under(prefix, this, launcher, version, launcher.quote(banner.group()));
    // Called by a full path, mpirun looks for its daemon in that folder, even if that of a link.
    return Optional.of(
        new Installation(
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
      Installation installation, Map<String, String> environment) {
    return Stream.concat(
            McaFiles.of(installation, environment).stream(),
            Ucx.settingsFiles(installation, environment).stream())
        .toList();
  }

  @Override
  public Command launch(Installation installation, Job job) {
    return Mpirun.launch(installation, job);
  }

  @Override
  public Optional<SlurmPlugin> slurmPlugin(
      Installation installation, List<String> plugins, Predicate<Path> exists) {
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
  public Selection select(Situation situation) {
    return new Pml(new Mca(situation)).select();
  }

  @Override
  public Map<String, String> steer(Via via, Situation situation) {
    return new Steering(new Mca(situation)).toward(via);
  }

  @Override
  public List<Remedy> detours(Situation situation) {
    return new Steering(new Mca(situation)).detours();
  }

  @Override
  public Map<String, String> forExport(Map<String, String> variables, Facts facts) {
    return new Forwarding(new Situation(facts)).exported(variables);
  }

  @Override
  public Map<String, String> revealing() {
    return Map.of(Mca.PREFIX + "pml_base_verbose", "10", Mca.PREFIX + "btl_base_verbose", "1");
  }

  @Override
  public Tuning tuning() {
    return new McaTuning();
  }

  @Override
  public Dialect dialect() {
    return Signs.DIALECT;
  }

  @Override
  public List<Sighting> inspect(Situation situation) {
    return new Review(new Mca(situation)).sightings();
  }
}
