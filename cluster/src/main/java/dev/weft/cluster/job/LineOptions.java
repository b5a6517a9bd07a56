package dev.weft.cluster.job;

import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.LinkedLibrary;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.LauncherOption.Meaning;
import dev.weft.diagnose.settings.LaunchLine;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Brings weft's launch options and the user's own launch line into agreement. */
public final class LineOptions {
  private final LaunchOptions options;
  private final Map<String, String> environment;
  private final String launcher;
  private final List<LauncherOption> table;

  private LineOptions(LaunchOptions options, String launcher, Map<String, String> environment) {
    this.options = options;
    this.environment = environment;
    this.launcher = launcher;
    if (SearchPath.of(environment).find(launcher).isEmpty()) {
      throw new IllegalArgumentException(launcher + ": no such launcher");
    }
    table =
        !LaunchLine.isSrun(launcher)
                && SiteMpi.find(launcher, environment) instanceof SiteMpi.Found mpi
            ? mpi.installation().stack().options()
            : MpiStacks.options();
  }

  /**
   * The options with the launch line that the words are, if they are one, and with the placement.
   *
   * @throws IllegalArgumentException with a message for the user, where the two contradict
   */
  public static LaunchOptions of(
      LaunchOptions wefts,
      Placement placement,
      List<String> words,
      Map<String, String> environment) {
    LaunchOptions options = placement.over(wefts);
    return LaunchLine.launcherIn(words)
        .map(launcher -> new LineOptions(options, launcher, environment).with(words, placement))
        .orElse(options);
  }

  private LaunchOptions with(List<String> words, Placement placement) {
    LaunchLine typed = LaunchLine.parse(words, table, this::isProgram);
    if (options.srun() && !typed.isSrun()) {
      throw new IllegalArgumentException(
          "--launcher srun contradicts the launch line, which calls " + launcher);
    }
    LaunchLine line = completed(placement.opening(typed));
    if (placement.ranks() != null && line.isSrun()) {
      line = onEnoughNodes(line, placement.ranks());
    }
    LineLayout said = layoutOf(line);
    return new LaunchOptions(
        null,
        options.hosts().isEmpty() ? said.hosts() : options.hosts(),
        options.mpi() == null && line.isSrun() ? mpiOfProgram(line) : options.mpi(),
        options.engine(),
        line.isSrun(),
        options.via(),
        options.with(),
        options.timeout(),
        new LaunchOptions.Given(line, said.layout()));
  }

  private LineLayout layoutOf(LaunchLine line) {
    Map<String, String> all = new HashMap<>(environment);
    all.putAll(line.variables());
    return new LineLayout(line, all);
  }

  /** A path counts even where it leads to nothing here: the program may lie on other hosts. */
  private boolean isProgram(String word) {
    SearchPath path = SearchPath.of(environment);
    return path.find(word).or(() -> path.find("./" + word)).isPresent()
        || word.matches(".*\\.(java|jar)")
        || (word.matches("\\.{0,2}/.*") && !Files.exists(Path.of(word)));
  }

  /** With {@code -n} and {@code --hosts} added where the line leaves them open. */
  private LaunchLine completed(LaunchLine line) {
    LineLayout said = layoutOf(line);
    Integer ranks = options.ranks();
    boolean addsRanks = ranks != null && line.values(Meaning.RANKS).isEmpty();
    if (ranks != null && !addsRanks && !line.ranks().equals(Optional.of(ranks))) {
      throw new IllegalArgumentException(
          "-n %d contradicts the launch line, which asks for %s ranks"
              .formatted(ranks, String.join(" + ", line.values(Meaning.RANKS))));
    }
    boolean hasHosts = !options.hosts().equals(HostList.NONE);
    if (hasHosts && said.namesHosts() && !agree(options.hosts(), said.hosts())) {
      throw new IllegalArgumentException(
          "weft's hosts contradict those of the launch line; name them in one place");
    }
    boolean addsHosts = hasHosts && !said.namesHosts();
    if (!addsRanks && !addsHosts) {
      return line;
    }
    boolean places =
        !line.values(Meaning.NODES).isEmpty() || !line.values(Meaning.RANKS_PER_NODE).isEmpty();
    if (line.programs().size() > 1 || (addsHosts && places)) {
      throw new IllegalArgumentException(
          "this launch line places the ranks itself; give it their number and hosts, and not weft");
    }
    Site site =
        new Site(options.withLine(new LaunchOptions.Given(line, said.layout())), environment);
    Integer count = ranks != null ? ranks : line.ranks().orElse(null);
    Command placing =
        site.placing(
            addsHosts
                ? JobLayout.filling(
                    site.hosts(), count != null ? count : site.hosts().eachSlot().size())
                : new JobLayout(count, List.of()));
    List<String> words = new ArrayList<>();
    placing.environment().forEach((name, value) -> words.add(name + "=" + value));
    words.addAll(line.head());
    words.addAll(placing.words());
    words.addAll(line.without(Meaning.RANKS).flags(0));
    words.addAll(line.programs().getFirst());
    return LaunchLine.parse(words, table, this::isProgram);
  }

  /** srun would use fewer nodes by itself, with a warning that reads as the user's mistake. */
  private LaunchLine onEnoughNodes(LaunchLine line, int ranks) {
    LineLayout said = layoutOf(line);
    if (said.namesHosts() || line.nodes().orElse(said.hosts().names().size()) <= ranks) {
      return line;
    }
    List<String> words = new ArrayList<>(line.head());
    words.add("--nodes=" + ranks);
    words.addAll(line.without(Meaning.NODES).flags(0));
    words.addAll(line.programs().getFirst());
    return LaunchLine.parse(words, table, this::isProgram);
  }

  /** Slots count only where weft was told some. */
  private static boolean agree(HostList wefts, HostList lines) {
    return wefts.slots().keySet().equals(lines.slots().keySet())
        && (wefts.eachSlot().size() == wefts.names().size() || wefts.slots().equals(lines.slots()));
  }

  /** srun needs no mpirun, so the one on the PATH may belong to another MPI than the program. */
  private @Nullable String mpiOfProgram(LaunchLine line) {
    SiteMpi usual = SiteMpi.find(null, environment);
    SearchPath path = SearchPath.of(environment);
    return line.programs().stream()
        .flatMap(program -> program.stream().limit(1))
        .flatMap(name -> path.find(name).or(() -> path.find("./" + name)).stream())
        .flatMap(
            file -> LinkedLibrary.ofProgram(file, options.with().over(line.variables())).stream())
        .findFirst()
        .filter(library -> !(usual instanceof SiteMpi.Found mpi) || library.isForeignTo(mpi))
        .flatMap(LinkedLibrary::owner)
        .map(owner -> owner.launcher().toString())
        .orElse(null);
  }
}
