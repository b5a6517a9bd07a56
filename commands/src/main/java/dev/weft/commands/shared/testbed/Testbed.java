package dev.weft.commands.shared.testbed;

import dev.weft.cluster.inventory.Inventory;
import dev.weft.cluster.job.EngineChoice;
import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.probe.ChosenPath;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.settings.LaunchLine;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A site whose hosts have been looked at, with {@code --via} turned into settings.
 *
 * @param found the facts of the MPI, its settings and the hosts, before {@code --via} and {@code
 *     --with}
 * @param settings those that {@code --via} and {@code --with} come to
 * @param obstacles what shows that weft's own ranks cannot run here; empty if they can
 */
public record Testbed(
    Site site,
    LaunchOptions options,
    JobLayout layout,
    Facts found,
    TypedSettings settings,
    List<Fact> obstacles) {
  private static final Duration USUAL_LIMIT = Duration.ofSeconds(90);

  /** How closely to look. */
  public enum Depth {
    /** At the MPI and its settings, which takes no time. */
    SETTINGS,
    /** Also at this host, which stands in for the others. It starts no job. */
    THIS_HOST,
    /** At each host of the layout, from inside a job. */
    EVERY_HOST
  }

  /**
   * Looks at the site.
   *
   * @throws IllegalArgumentException with a message for the user, where {@code --via} cannot be
   */
  public static Testbed open(Site site, LaunchOptions options, JobLayout layout, Depth depth) {
    Map<String, String> environment = site.environment(Map.of());
    List<Fact> obstacles = new ArrayList<>(LaunchObstacles.on(site, options.with().variables()));
    Map<String, String> ofLine = options.line().map(LaunchLine::variables).orElse(Map.of());
    Facts facts = Inventory.settings(site.mpi(), environment, options.with());
    if (depth == Depth.EVERY_HOST
        && !layout.hosts().isEmpty()
        && site.mpi() instanceof SiteMpi.Found mpi) {
      HostSurvey survey =
          HostSurvey.of(site, mpi, layout.usedHosts(), options.with(), limit(options));
      facts = new Facts(facts.facts(), survey.hosts());
      obstacles.addAll(survey.obstacles());
    } else if (depth != Depth.SETTINGS) {
      facts = Inventory.collect(site.mpi(), environment, options.with());
    }
    facts =
        facts
            .and(Facts.of(new TypedSettings(ofLine, List.of()).asFacts("launch line")))
            .and(Facts.of(sizeOf(layout)));
    return new Testbed(site, options, layout, facts, TypedSettings.NONE, obstacles).under(options);
  }

  /**
   * The same MPI and hosts under other settings, without a second look at them.
   *
   * @throws IllegalArgumentException with a message for the user, where {@code --via} cannot be
   */
  public Testbed under(LaunchOptions other) {
    Via via = other.via();
    if (via == null) {
      return new Testbed(site, other, layout, found, other.with(), obstacles);
    }
    Facts facts = found.and(new ChosenPath(via.toString(), Evidence.of("--via", via.toString())));
    Map<String, String> steering =
        steer(via, site, facts.and(Facts.of(other.with().asFacts("--with"))));
    TypedSettings steered = new TypedSettings(steering, List.of()).and(other.with());
    return new Testbed(site, other, layout, facts, steered, obstacles);
  }

  /** What is known of a job under {@link #settings}, with the model's prediction. */
  public Facts facts() {
    Map<String, String> steering = new LinkedHashMap<>(settings.variables());
    steering.keySet().removeAll(options.with().variables().keySet());
    return MpiStacks.withPrediction(
        found
            .and(Facts.of(new TypedSettings(steering, List.of()).asFacts("--via")))
            .and(Facts.of(options.with().asFacts("--with"))));
  }

  /** For each launch of weft's own ranks. */
  public Duration limit() {
    return limit(options);
  }

  private static Duration limit(LaunchOptions options) {
    return Objects.requireNonNullElse(options.timeout(), USUAL_LIMIT);
  }

  private static List<Fact> sizeOf(JobLayout layout) {
    List<Fact> facts = new ArrayList<>();
    String hosts = layout.hosts().isEmpty() ? "this host" : HostNames.brief(layout.usedHosts(), 60);
    if (layout.knownNodes() != null) {
      boolean named = layout.nodes() == 1 || !layout.hosts().isEmpty();
      facts.add(
          new NodeCount(layout.nodes(), Evidence.of("hosts", named ? hosts : "Slurm's choice")));
    }
    Integer ranks = layout.ranks();
    if (ranks != null) {
      facts.add(new RankCount(ranks, Evidence.of("ranks", ranks.toString())));
    }
    return facts;
  }

  /** Each host must have the path: where it lacks the interface, libfabric just takes another. */
  private static Map<String, String> steer(Via via, Site site, Facts facts) {
    if (site.engine() == EngineChoice.BUILTIN) {
      if (via.medium() != Medium.SHM) {
        throw via.refusal("the built-in engine has shared memory alone");
      }
      return Map.of();
    }
    for (Host host : facts.hosts()) {
      try {
        MpiStacks.steer(via, new Facts(facts.facts(), List.of(host)));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(host.name() + ": " + e.getMessage(), e);
      }
    }
    return MpiStacks.steer(via, facts);
  }
}
