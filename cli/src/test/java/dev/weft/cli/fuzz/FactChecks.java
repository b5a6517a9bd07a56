package dev.weft.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.view.DigestHtml;
import dev.weft.cli.view.DoctorJson;
import dev.weft.cli.view.DoctorView;
import dev.weft.cli.view.HostTableView;
import dev.weft.commands.doctor.Doctor;
import dev.weft.commands.doctor.DoctorResult;
import dev.weft.commands.report.Digest;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.diagnose.tools.ToolOutput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The two sources of facts about hosts. */
final class FactChecks {
  private FactChecks() {}

  /** The facts can be stored, read back and judged, both as a paste and as a live host's. */
  static void toolOutput(byte[] input) throws IOException {
    Log log = Logs.of("tool", Oracles.text(input));
    Facts pasted = Facts.of(ToolOutput.read("tool", log.text()));
    assertThat(stored(pasted)).isEqualTo(pasted);
    Oracles.isSound(Diagnosis.of(pasted, List.of(), List.of()));
    Host live = new Host("n1", ToolOutput.aboutHost("tool", Oracles.text(input)));
    Models.judge(
        new Facts(List.of(), List.of(live))
            .and(
                Facts.of(
                    TypedSettings.parse("--mca btl_tcp_if_include 10.0.0.0/8").asFacts("--with"))),
        input);
  }

  /** What is accepted can be stored again without loss, and judged by doctor and info. */
  static void snapshot(byte[] input) throws IOException {
    Optional<Facts> read =
        Oracles.unlessRefused(() -> Snapshot.read(new ByteArrayInputStream(input)));
    if (read.isPresent()) {
      assertThat(stored(read.get())).isEqualTo(read.get());
      DoctorResult result = Doctor.judge(read.get());
      Oracles.isSound(result.report());
      Oracles.shows(page -> new DoctorView(page).show(result));
      Digest digest = Digest.of("snapshot", result);
      Oracles.shows(page -> new HostTableView(page).show(digest.hosts()));
      assertThat(DigestHtml.of(digest)).doesNotContain("<script>alert");
      assertThat(ResultFile.json(result.report(), DoctorJson.fields(result, digest.hosts())))
          .isASCII();
      Models.describe(read.get());
    }
  }

  private static Facts stored(Facts facts) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Snapshot.write(facts, file);
    return Snapshot.read(new ByteArrayInputStream(file.toByteArray()));
  }
}
