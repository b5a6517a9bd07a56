package dev.weft.commands.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.profile.Scaling;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScalingSeriesTest {
  private static final Report CLEAN =
      new Report(Verdict.CLEAN, "Fine.", null, null, new Report.Transport(null, null), List.of());

  /** Every rank computes for 8 s over the ranks, and then spends these times in two calls. */
  private static Run.Profiled job(int ranks, double halo, double reduce) {
    List<Profile.Rank> all =
        IntStream.range(0, ranks)
            .mapToObj(
                rank ->
                    new Profile.Rank(
                        rank,
                        "n",
                        8.0 / ranks,
                        halo + reduce,
                        9.0,
                        1,
                        1,
                        0,
                        0,
                        true,
                        1,
                        new Profile.Sent(0, 0, 0, 0),
                        Map.of()))
            .toList();
    Profile profile =
        new Profile(
            8.0 / ranks + halo + reduce,
            0,
            ranks,
            true,
            new Profile.Efficiency(1, 1, 1),
            List.of(),
            all,
            List.of(call("MPI_Wait", halo * ranks), call("MPI_Allreduce", reduce * ranks)),
            List.of(),
            List.of());
    return new Run.Profiled(
        new Run.Result(0, CLEAN, false),
        new ProfileRun(0, new ProfileRun.Job(null, List.of(), List.of(), ""), profile));
  }

  private static Profile.Call call(String name, double seconds) {
    Profile.Spread even = new Profile.Spread(0, 0, 0, 0, 0);
    return new Profile.Call(
        name, Profile.Kind.COLLECTIVE, "a.c", 1L, "", 1, 0, seconds, 1, even, even, List.of());
  }

  @Test
  void aCallThatShrinksWithTheRanksLosesNothingHoweverLongItTakes() {
    ScalingSeries series = new ScalingSeries(List.of(2, 8));
    series.add(2, job(2, 4, 0));
    series.add(8, job(8, 1, 0.5));

    Scaling scaling = series.scaling();
    assertThat(scaling.points())
        .extracting(Scaling.Point::speedUp, Scaling.Point::efficiency)
        .containsExactly(tuple(1.0, 1.0), tuple(3.2, 0.8));
    assertThat(scaling.calls())
        .extracting(Scaling.Call::name, Scaling.Call::lostSeconds)
        .containsExactly(tuple("MPI_Allreduce", 0.5), tuple("MPI_Wait", 0.0));
    assertThat(scaling.lost(Scaling.Point::seconds)).isEqualTo(0.5);
    assertThat(series.report().verdict()).isEqualTo(Verdict.CLEAN);
  }

  @Test
  void aSeriesThatIsSavedMidwayIsNoAllClear() {
    ScalingSeries series = new ScalingSeries(List.of(1, 2, 4));
    series.add(1, job(1, 0, 0));

    assertThat(series.report().verdict()).isEqualTo(Verdict.UNDECIDED);
    assertThat(series.report().findings())
        .extracting(Finding::title)
        .containsExactly("The job was not run to its end with 2, 4 ranks");
  }

  @Test
  void aJobOfAnotherSizeThanWasAskedForGivesNoSpeedUp() {
    ScalingSeries series = new ScalingSeries(List.of(1, 4));
    series.add(1, job(1, 0, 0));
    series.add(4, job(2, 0, 0));

    assertThat(series.scaling().points()).hasSize(1);
    assertThat(series.report().summary()).contains("With 4 ranks: MPI_COMM_WORLD had a size of 2.");
  }
}
