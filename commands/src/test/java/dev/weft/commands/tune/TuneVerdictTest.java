package dev.weft.commands.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.compare.Margin;
import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Comparison.Outcome;
import dev.weft.commands.shared.work.WorkRequest;
import dev.weft.commands.tune.TuneVerdict.Answer;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.ranks.bench.BufferPlacement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TuneVerdictTest {
  private static Answer answer(MadeRig runner) {
    return answer(runner, runner.search());
  }

  private static Answer answer(MadeRig runner, Search.Outcome search) {
    TuneRequest request =
        new TuneRequest(
            new LaunchOptions(2, HostList.NONE, null, null, false, null, TypedSettings.NONE, null),
            new WorkRequest(
                List.of(), List.of(), null, BufferPlacement.HOST, List.of(), null, false),
            List.of(),
            Margin.USUAL,
            Duration.ofMinutes(5),
            50.0);
    List<Arm> arms =
        Stream.of("", LiveTrialRunner.text(search.leader()))
            .map(text -> new Arm(text, null, 2, 1, null, null, false, 7, 0, 0, null, List.of()))
            .toList();
    return new TuneVerdict(request, runner, search, arms).answer();
  }

  private static void isUndecided(Answer answer, String words) {
    assertThat(answer.summary()).contains(words);
    assertThat(answer.changed()).isFalse();
    assertThat(answer.detections()).extracting(Detection::rule).containsExactly("tune-unconfirmed");
  }

  @Test
  void aConfirmedLeaderIsAdvised() {
    assertThat(answer(new MadeRig(400, 1, MadeRig::cluster))).matches(Answer::changed);
  }

  @Test
  void withoutALaunchNothingIsSaidOfALeader() {
    Answer answer = answer(new MadeRig(2, 1, MadeRig::cluster));

    isUndecided(answer, "too short for one launch");
    assertThat(answer.toString()).doesNotContain("lead", "beat");
  }

  @Test
  void aLeaderThatCrashedOutsideItsConfirmationIsNotAdvised() {
    AtomicBoolean crashing = new AtomicBoolean();
    MadeRig runner =
        new MadeRig(400, 1, settings -> crashing.get() ? Double.NaN : MadeRig.cluster(settings));
    Search.Outcome search = runner.search();
    crashing.set(true);
    runner.launch(search.leader());

    isUndecided(answer(runner, search), "failed at least once");
  }

  @Test
  void oneFreshRoundDoesNotRefuteALeader() {
    MadeRig runner = new MadeRig(9, 1, MadeRig::cluster);
    runner.launch(Search.DEFAULTS);
    Comparison once =
        new Comparison(1, "latency", 2, 8, null, "us", 1, 1, 1, Outcome.INCONCLUSIVE, 1, 0.0, 5);
    Search.Outcome search =
        new Search.Outcome(Map.of("A", "1"), List.of(), List.of(), List.of(), List.of(once));

    isUndecided(answer(runner, search), "is 1.00 times as high (in a single round)");
  }

  @Test
  void memoryThatCouldNotBeMeasuredIsNotCalledTooMuch() {
    MadeRig runner = new MadeRig(400, 1, MadeRig::cluster);
    runner.memoryIsKnown = false;

    isUndecided(answer(runner), "could not be measured");
  }

  @Test
  void whereAllTakesTooMuchNothingFits() {
    MadeRig runner = new MadeRig(400, 1, MadeRig::cluster);
    runner.tooLarge = _ -> true;

    assertThat(answer(runner).detections())
        .extracting(Detection::rule)
        .containsExactly("tune-nothing-fits");
  }

  @Test
  void theDefaultsAreNotCalledAsGoodAsAFasterSettingThatDoesNotFit() {
    Predicate<Map<String, String>> fast = settings -> "fast".equals(settings.get("NET"));
    MadeRig runner =
        new MadeRig(400, 1, settings -> fast.test(settings) ? 1 : settings.isEmpty() ? 10 : 20);
    runner.tooLarge = fast;

    assertThat(answer(runner).summary())
        .isEqualTo("The defaults are as good as anything tried that keeps a rank within 50 MiB.");
  }
}
