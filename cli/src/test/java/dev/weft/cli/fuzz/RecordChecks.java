package dev.weft.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cluster.inventory.HostReport;
import dev.weft.diagnose.facts.Host;
import dev.weft.ranks.record.RankRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** What ranks and hosts send back on a job's output. */
final class RecordChecks {
  private static final Host HOST = Models.HOST.hosts().getFirst();
  private static final List<String> LINES = lines();

  private RecordChecks() {}

  /** A record carries any text, and other output between a host's lines changes nothing. */
  static void records(byte[] input) {
    String text = Oracles.text(input);
    RankRecord.find(text)
        .ifPresent(found -> assertThat(RankRecord.find(found.toString())).contains(found));
    RankRecord carrier = RankRecord.of("kind").with("text", text);
    assertThat(RankRecord.find("[1,0]<stdout>:" + carrier + text)).contains(carrier);

    int cut = Math.floorMod(text.hashCode(), LINES.size() * LINES.getFirst().length());
    String output = new StringBuilder(String.join("", LINES)).insert(cut, text).toString();
    assertThat(HostReport.decode(output)).containsExactly(HOST);
  }

  private static List<String> lines() {
    try {
      return HostReport.encode(HOST);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
