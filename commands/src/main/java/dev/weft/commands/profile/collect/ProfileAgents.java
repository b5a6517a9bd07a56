package dev.weft.commands.profile.collect;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.shared.agent.HostAgents;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Route;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The agents of a profiled job, and the latest from each. */
public final class ProfileAgents {
  /** An agent whose ranks have ended reports at once, and then every second. */
  private static final Duration TO_REPORT = Duration.ofSeconds(3);

  private static final int MOST_ROUNDS = 3;

  /**
   * What came of it.
   *
   * @param detections of what is missing from the profile
   */
  public record Outcome(Profile profile, Optional<Route> observed, List<Detection> detections) {}

  private final Map<String, Supplier<Optional<HostProfile>>> latest = new ConcurrentHashMap<>();
  private final HostAgents<HostProfile> agents;

  /** Starts the agents. Call it just before the job starts. */
  public ProfileAgents(Testbed bed, String job) throws InterruptedException {
    agents = new HostAgents<>(bed, job, new ProfileTask(job), HostProfile.class, latest::put);
  }

  /** Once the job has ended, however it has. */
  public Outcome finish() throws InterruptedException {
    // The first round may have begun before the job ended, and so have missed a rank.
    for (int round = 0; round < MOST_ROUNDS && !isFinal(round > 1); round++) {
      if (!agents.next(TO_REPORT)) {
        break;
      }
    }
    String trouble = agents.dismiss();
    List<HostProfile> hosts = hosts();
    Profile profile = ProfileMerge.of(hosts);
    double sampled =
        hosts.stream()
            .filter(host -> !host.ranks().isEmpty())
            .mapToDouble(HostProfile::sampledShare)
            .average()
            .orElse(1);
    return new Outcome(
        profile, new JobRoute(profile, sampled).observed(), detections(profile, trouble));
  }

  /** A rank that has reached {@code MPI_Finalize} still has to tell what that gave back. */
  private boolean isFinal(boolean certain) {
    List<HostProfile> hosts = hosts();
    int ranks = hosts.stream().mapToInt(host -> host.ranks().size()).sum();
    return hosts.stream().allMatch(host -> host.living() == 0)
        && (certain || (ranks > 0 && hosts.stream().allMatch(host -> host.size() <= ranks)));
  }

  private List<HostProfile> hosts() {
    // Reading a report takes long in a large job, so each is read once.
    latest.replaceAll(
        (_, report) -> {
          Optional<HostProfile> read = report.get();
          return () -> read;
        });
    return latest.values().stream().flatMap(report -> report.get().stream()).toList();
  }

  private static List<Detection> detections(Profile profile, String trouble) {
    if (profile.ranks().isEmpty()) {
      return List.of(detection("profile-not-done", "no rank left a record", trouble));
    }
    return profile.gaps().isEmpty()
        ? List.of()
        : List.of(detection("profile-incomplete", String.join("; ", profile.gaps()), trouble));
  }

  private static Detection detection(String rule, String reason, String trouble) {
    List<Evidence> evidence = new ArrayList<>(List.of(Evidence.of("profile", reason)));
    if (!trouble.isEmpty()) {
      evidence.add(Evidence.of("agents", trouble));
    }
    return Detection.of(rule, evidence.toArray(Evidence[]::new)).with("reason", reason);
  }
}
