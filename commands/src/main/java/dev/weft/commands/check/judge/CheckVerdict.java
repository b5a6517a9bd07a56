package dev.weft.commands.check.judge;

import static java.util.stream.Collectors.joining;

import dev.weft.commands.check.record.RankState;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.commands.shared.record.CallLocations;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Wording;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that the records say about a job. What they cannot say is a finding too. */
public final class CheckVerdict {
  private static final List<Map.Entry<Integer, String>> LIMITS =
      List.of(
          Map.entry(
              Header.ADAPTIVE | Header.UNORDERED,
              "potential deadlocks after a rank has polled, received from any source, taken a lock"
                  + " or called MPI from a second thread"),
          Map.entry(
              Header.FLOWS_FULL,
              "lost messages and early type mismatches, because there were too many tags and peers"),
          Map.entry(
              Header.UNCOUNTED, "the messages of ranks on which a tool or a callback sends too"),
          Map.entry(
              Header.UNFOLLOWED,
              "calls on intercommunicators and other communicators that weft does not track"),
          Map.entry(
              Header.ACCESSES_FULL,
              "some one-sided calls, because there were too many windows and targets"),
          Map.entry(Header.UNREADABLE, "changes to send buffers that cannot be read, as on a GPU"));

  private final WorldState world;
  private final WaitForGraph needs;
  private final CallLocations locations;

  private CheckVerdict(WorldState world) {
    this.world = world;
    needs = new WaitForGraph(world);
    locations =
        new CallLocations(
            () ->
                world.ranks().stream()
                    .flatMap(rank -> rank.sites().stream())
                    .map(RankState.Site::place));
  }

  /**
   * Judges a job that has ended.
   *
   * @param trouble what the agents said besides; it may tell why a record is missing
   */
  public static List<Detection> of(
      WorldState last, JobEnd stop, Optional<Deadlock> deadlock, String trouble) {
    List<Evidence> said = trouble.isEmpty() ? List.of() : List.of(Evidence.of("agents", trouble));
    // Ending a deadlock may wake its ranks, so their states are those of the proof.
    CheckVerdict review =
        new CheckVerdict(deadlock.map(proof -> last.with(proof.stuck())).orElse(last));
    if (review.world.ranks().isEmpty()) {
      return List.of(detection("check-not-done", "no rank left a record", said));
    }
    List<Detection> all = new ArrayList<>();
    Optional<Detection> mismatch =
        new CollectiveMismatches(review.world, review.locations).mismatch();
    mismatch.ifPresent(all::add);
    all.addAll(review.misuse(stop, mismatch.isEmpty()));
    deadlock.map(review::deadlock).ifPresent(all::add);
    Optional<Detection> deserters = review.deserters(stop, deadlock);
    deserters.ifPresent(all::add);
    if (deadlock.isEmpty() && deserters.isEmpty()) {
      review.unfinished(stop).ifPresent(all::add);
    }
    all.addAll(new Leaks(review.world, review.locations).detections());
    review.gap(stop).map(gap -> detection("check-incomplete", gap, said)).ifPresent(all::add);
    return all;
  }

  /** Where the ranks are in a job that stands still, unless its ranks are done with MPI. */
  public static Optional<String> stall(WorldState world) {
    boolean waits =
        world.ranks().stream()
            .anyMatch(rank -> rank.alive() && rank.waitState() != WaitState.OUTSIDE);
    return waits && world.isWhole()
        ? Optional.of(new CheckVerdict(world).hang())
        : Optional.empty();
  }

  /** What these records could not be checked for, each as a clause. */
  public static List<String> limits(WorldState world) {
    return LIMITS.stream()
        .filter(limit -> !world.where(rank -> rank.has(limit.getKey())).isEmpty())
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Once ranks disagree on which collective is which, comparing those any further says nothing. */
  private List<Detection> misuse(JobEnd stop, boolean collectivesAgree) {
    FaultTally tally = new FaultTally(world, locations);
    new LocalFaults(world, tally).find(stop);
    if (!world.isOneJob()) {
      return tally.detections();
    }
    MessageMatching matching = new MessageMatching(world);
    new MessageMismatches(world, matching, tally).find();
    List<Detection> more = new ArrayList<>();
    if (collectivesAgree) {
      new RmaFaults(world, tally).find();
      if (!new CollectiveArguments(world, tally).find()) {
        new CollectiveMismatches(world, locations).argumentsByChecksum().ifPresent(more::add);
      }
      if (world.allBut(RankState::reachedFinalize).isEmpty()) {
        new UnbufferedReplay(world, matching).deadlock(locations).ifPresent(more::add);
      }
    }
    more.addAll(0, tally.detections());
    return more;
  }

  private static Detection detection(String rule, String reason, List<Evidence> more) {
    List<Evidence> evidence = new ArrayList<>(List.of(Evidence.of("--check", reason)));
    evidence.addAll(more);
    return Detection.of(rule, evidence.toArray(Evidence[]::new)).with("reason", reason);
  }

  private String whereTheyAre() {
    return world.isOneJob() ? new HangReport(world, needs, locations).draw() : "several jobs";
  }

  private String hang() {
    Optional<WaitCycle> cycle =
        world.isOneJob() ? WaitCycle.among(world.where(_ -> true), world, needs) : Optional.empty();
    return whereTheyAre() + cycle.map(found -> "\nwaiting in a cycle: " + found).orElse("");
  }

  private Detection deadlock(Deadlock proof) {
    WorldState stuck = new WorldState(proof.stuck());
    BitSet waiting = stuck.where(Deadlock::waits);
    String calls =
        proof.stuck().stream()
            .filter(RankState::inCall)
            .map(rank -> rank.place(rank.site()).call())
            .distinct()
            .limit(3)
            .collect(joining(", "));
    String how =
        WaitCycle.among(stuck.where(_ -> true), world, needs)
            .map(WaitCycle::toString)
            .orElse("no rank is left to release " + Wording.ranks(waiting));
    return Detection.of("check-deadlock", Evidence.of("ranks", whereTheyAre()))
        .with("calls", calls)
        .with("cycle", how)
        .on(world.hosts(waiting));
  }

  /** The ranks that left by themselves. Those that weft or the launcher ended are victims. */
  private Optional<Detection> deserters(JobEnd stop, Optional<Deadlock> deadlock) {
    if (stop == JobEnd.TIMED_OUT || stop == JobEnd.INTERRUPTED) {
      return Optional.empty();
    }
    WorldState before = deadlock.map(proof -> new WorldState(proof.stuck())).orElse(world);
    BitSet gone = before.where(rank -> leftEarly(rank) && rank.has(Header.EXITED));
    if (gone.isEmpty() && stop != JobEnd.FAILED && !wasAborted()) {
      // By _exit, which leaves no trace; after a crash, the launcher would have failed.
      gone = before.where(CheckVerdict::leftEarly);
    }
    if (gone.isEmpty()) {
      return Optional.empty();
    }
    boolean java = world.ranks().getFirst().has(Header.JAVA);
    return Optional.of(
        Detection.of("check-missing-finalize", Evidence.of("ranks", whereTheyAre()))
            .with("ranks", Wording.ranks(gone))
            .with("finalize", java ? "the end of Mpi.run" : "MPI_Finalize")
            .on(world.hosts(gone)));
  }

  private static boolean leftEarly(RankState rank) {
    return !rank.alive() && rank.phase() == Phase.RUNNING && !rank.inCall();
  }

  private boolean wasAborted() {
    return !world.where(rank -> rank.phase() == Phase.ABORTED).isEmpty();
  }

  private Optional<Detection> unfinished(JobEnd stop) {
    if (stop == JobEnd.TIMED_OUT) {
      int inside = world.where(RankState::inCall).cardinality();
      return Optional.of(
          Detection.of("check-timed-out", Evidence.of("ranks", hang()))
              .with(
                  "inside", Wording.number(inside) + " of " + Wording.count(world.size(), "rank")));
    }
    if (world.where(rank -> rank.phase() != Phase.FINALIZED).isEmpty()) {
      return Optional.empty();
    }
    BitSet aborting = world.where(rank -> rank.phase() == Phase.ABORTED);
    if (!aborting.isEmpty()) {
      RankState first = world.rank(aborting.nextSetBit(0)).orElseThrow();
      CallLocation call = locations.of(first.place(first.site()));
      return Optional.of(
          Detection.of("check-aborted", call.evidence(whereTheyAre()))
              .with("site", call)
              .with("ranks", Wording.ranks(aborting))
              .on(world.hosts(aborting)));
    }
    String where = stop == JobEnd.INTERRUPTED ? hang() : whereTheyAre();
    return Optional.of(Detection.of("check-cut-short", Evidence.of("ranks", where)));
  }

  private Optional<String> gap(JobEnd stop) {
    if (!world.isOneJob()) {
      return Optional.of("the ranks are not those of one program");
    }
    boolean ended = stop == JobEnd.FAILED || stop == JobEnd.SUCCEEDED;
    // A job that dies early takes ranks with it that are still in MPI_Init.
    if (!world.isWhole() && !(ended && world.where(RankState::reachedFinalize).isEmpty())) {
      return Optional.of(Wording.ranks(world.allBut(_ -> true)) + " left no record");
    }
    BitSet full = world.where(rank -> rank.has(Header.OVERFLOWED));
    return full.isEmpty()
        ? Optional.empty()
        : Optional.of("the record of " + Wording.ranks(full) + " was full");
  }
}
