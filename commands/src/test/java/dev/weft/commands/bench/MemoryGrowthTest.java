package dev.weft.commands.bench;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.bench.MemoryGrowth.Target;
import dev.weft.commands.shared.results.MemoryFit.Projection;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.Sample;
import dev.weft.commands.shared.results.Unit;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.settings.TypedSettings;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MemoryGrowthTest {
  private static final Target LARGE_JOB = new Target(1920, 28, 64 << 10);

  private static MemoryGrowth growth(
      Medium medium, IntToDoubleFunction resident, IntToDoubleFunction proportional) {
    List<Sample> samples =
        Stream.of(16, 2, 8)
            .map(
                ranks ->
                    new Sample(
                        new Sample.Point("memory", ranks, 1024, Unit.MIB),
                        resident.applyAsDouble(ranks),
                        Map.of("proportional", proportional.applyAsDouble(ranks)),
                        new Route(medium, List.of(), List.of())))
            .toList();
    return new MemoryGrowth(Result.of(samples), LARGE_JOB);
  }

  @Test
  void projectsFromTheLargerJobs() {
    IntToDoubleFunction line = ranks -> ranks == 2 ? 10 : 48 + 2.0 * ranks;
    Projection job = requireNonNull(growth(Medium.TCP, line, line).fit().projection());
    assertThat(job.perRank()).isEqualTo(48 + 2 * 1920);
    assertThat(job.perHost()).isEqualTo(28 * job.perRank());
    assertThat(job.buffersPerHost()).isEqualTo(105);
    assertThat(job.fits()).isFalse();
  }

  @Test
  void pagesThatRanksShareDoNotFillAHost() {
    MemoryGrowth growth = growth(Medium.TCP, ranks -> 29 + 2.0 * ranks, ranks -> 22 + 8.0 / ranks);
    assertThat(growth.fit().residentPerPeer()).isEqualTo(2);
    assertThat(growth.fit().proportionalPerPeer()).isZero();
    assertThat(growth.detections()).isEmpty();
  }

  @Test
  void runsOnSharedMemoryCannotSpeakForANetwork() {
    assertThat(growth(Medium.SHM, _ -> 5, _ -> 5).detections())
        .extracting(Detection::rule)
        .containsExactly("projection-without-network");
  }

  @Test
  void theFirstFixUndoesTheSettingThatCausedTheGrowth() {
    Facts facts = Facts.of(TypedSettings.parse("FI_OFI_RXM_USE_SRX=0").asFacts("--with"));
    List<Detection> detections = growth(Medium.TCP, n -> 2.0 * n, n -> 2.0 * n).detections();
    Finding finding = Diagnosis.of(facts, List.of(), detections).findings().getFirst();
    assertThat(finding.title()).startsWith("By extrapolation, 1920 ranks at 28 a host do not fit");
    assertThat(finding.fixes().getFirst().env()).isEqualTo(Map.of("FI_OFI_RXM_USE_SRX", "1"));
  }
}
