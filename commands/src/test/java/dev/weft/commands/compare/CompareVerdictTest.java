package dev.weft.commands.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cluster.job.EngineChoice;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.compare.Simulation.Machine;
import dev.weft.commands.shared.results.CompareRun;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.work.Work;
import dev.weft.commands.shared.work.WorkRequest;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.BufferPlacement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CompareVerdictTest {
  private static final LaunchOptions OPTIONS =
      new LaunchOptions(
          2, HostList.NONE, null, EngineChoice.BUILTIN, false, null, TypedSettings.NONE, null);
  private static final Simulation ONE_FIGURE = Simulation.usual(2, 1, 0.05, 1);

  /** Of made-up launches, where these sizes were asked for. */
  private static CompareRun conclude(int rounds, Machine machine, Long... sizes) {
    Work work =
        new WorkRequest(
                List.of(Benchmark.LATENCY),
                List.of(sizes),
                null,
                BufferPlacement.HOST,
                List.of(),
                null,
                false)
            .under(OPTIONS);
    Testbed bed =
        Testbed.open(new Site(OPTIONS, Map.of()), OPTIONS, work.layout(), Testbed.Depth.SETTINGS);
    Experiment experiment = ONE_FIGURE.run(ONE_FIGURE.upTo(rounds), machine);
    List<ArmTrials> sides =
        List.of(
            ArmTrials.of(0, "", bed, experiment.trials()),
            ArmTrials.of(1, "A=1", bed, experiment.trials()));
    return new CompareVerdict(ONE_FIGURE.design(), experiment, sides, work).run();
  }

  @Test
  void oneRoundGivesARatioAndNoInterval() {
    CompareRun run = conclude(1, (slot, _) -> slot.arm() == 0 ? 1 : 109, 8L);

    assertThat(run.report().summary()).endsWith("109 times as high (in a single round).");
    assertThat(run.report().toString()).doesNotContain("109 to", "109 and", "0%");
  }

  @Test
  void anIntervalThatDoesNotHoldTogetherWithTheOthersGivesItsOwnConfidence() {
    Comparison ofSix = conclude(6, (slot, _) -> 1 + slot.arm(), 8L).body().comparisons().getFirst();

    assertThat(CompareSummary.ownConfidence(ofSix, 1)).isEmpty();
    assertThat(CompareSummary.ownConfidence(ofSix, 4)).contains("96%");
  }

  @Test
  void aTinyRatioKeepsItsDigits() {
    assertThat(conclude(15, (slot, _) -> slot.arm() == 0 ? 4000 : 1, 8L).report().summary())
        .contains("0.000250 times as high");
  }

  @Test
  void aFigureThatNoLaunchGaveIsNoAllClear() {
    assertThat(conclude(15, (_, _) -> 1, 8L).report().verdict()).isEqualTo(Verdict.CLEAN);
    assertThat(conclude(15, (_, _) -> 1, 8L, 1L << 30).report().findings())
        .extracting(Finding::id)
        .containsExactly("compare-figure-missing");
  }

  @Test
  void noMoreLaunchesAreAdvisedForAnArmThatWasGivenUp() {
    CompareRun run =
        conclude(15, (slot, _) -> slot.arm() == 1 && slot.round() > 1 ? Double.NaN : 1, 8L);

    assertThat(run.body().comparisons().getFirst().moreLaunches()).isNull();
    assertThat(run.report().toString()).contains("failed in 3 of 5").doesNotContain("--resume");
  }
}
