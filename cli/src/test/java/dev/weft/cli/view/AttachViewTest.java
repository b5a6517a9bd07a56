package dev.weft.cli.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.result.AttachResult;
import dev.weft.commands.attach.result.AttachResult.Group;
import dev.weft.commands.attach.result.AttachResult.Host;
import dev.weft.commands.attach.result.AttachResult.Launch;
import dev.weft.commands.attach.result.AttachResult.Rank;
import dev.weft.commands.attach.result.AttachResult.Source;
import dev.weft.commands.attach.result.AttachResult.Usage;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AttachViewTest {
  @Test
  void aThousandRanksInAHundredPlacesFitAScreenWithTheOddestAndTheCommonest() {
    Usage usage = new Usage(1, 0, "0-63", 100, 0, 0, 0);
    List<Rank> ranks =
        IntStream.range(0, 1000)
            .mapToObj(rank -> new Rank(rank, host(rank), 1, Activity.WAITING, 20, 20, usage))
            .toList();
    List<Group> groups =
        Stream.concat(
                IntStream.range(0, 99).mapToObj(rank -> group(rank, rank + 1, "MPI_Recv")),
                Stream.of(group(99, 1000, "MPI_Barrier")))
            .toList();
    Launch launch =
        new Launch("step", "app", 1000, 1.0, false, List.of(), List.of(), groups, ranks);
    AttachResult attachment =
        new AttachResult(5, List.of("gdb"), List.of(new Host("n0", 1, 2, true)), List.of(launch));
    StringWriter text = new StringWriter();

    new AttachView(new TerminalText(new PrintWriter(text), false), attachment)
        .show(Diagnosis.of(Facts.NONE, List.of(), List.of(Detection.of("attach-stuck"))));

    assertThat(text.toString().lines())
        .hasSizeLessThanOrEqualTo(32)
        .allMatch(line -> line.length() <= TerminalText.WIDTH)
        .containsSubsequence(
            "Rank 0 waits in MPI_Recv (n0)",
            "Ranks 99-999 wait in MPI_Barrier (n[1-15])",
            "95 more ranks are in 95 other places; --format json has all.");
  }

  private static Group group(int from, int to, String call) {
    List<Integer> ranks = IntStream.range(from, to).boxed().toList();
    return new Group(
        ranks,
        ranks.stream().map(AttachViewTest::host).distinct().toList(),
        Activity.WAITING,
        call,
        Collections.nCopies(30, new Source("solve".repeat(20), "/src/solver.c", from + 1L)));
  }

  private static String host(int rank) {
    return "n" + rank / 64;
  }
}
