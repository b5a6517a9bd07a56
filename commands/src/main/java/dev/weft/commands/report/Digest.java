package dev.weft.commands.report;

import dev.weft.commands.bench.MeasuredFacts;
import dev.weft.commands.doctor.DoctorResult;
import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.Result;
import dev.weft.diagnose.report.Report;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some files hold: the worst of their verdicts, their findings, and every result and profile.
 *
 * @param hosts null unless one of them is a snapshot
 */
public record Digest(
    Report report,
    List<ToolRun> sources,
    List<Ratio> ratios,
    List<SavedProfile> profiles,
    @Nullable HostTable hosts) {
  public Digest {
    profiles = List.copyOf(profiles);
    sources = List.copyOf(sources);
    ratios = List.copyOf(ratios);
  }

  Digest(Report report, List<ToolRun> sources, List<Ratio> ratios, List<SavedProfile> profiles) {
    this(report, sources, ratios, profiles, null);
  }

  /** The message of an exception is one line for the user, which names the file. */
  public static Digest of(List<String> files, InputStream stdin) throws IOException {
    List<ReportInput> inputs = ReportInput.all(files);
    if (inputs.size() == 1) {
      return inputs.getFirst().read(stdin);
    }
    SeveralFiles all = new SeveralFiles();
    for (ReportInput input : inputs) {
      all.add(input.name(), input.read(stdin));
    }
    return all.digest();
  }

  /** What {@code doctor} found, just now or in a snapshot of this name. */
  public static Digest of(String name, DoctorResult result) {
    Report report = result.report();
    List<Result> links = MeasuredFacts.asResults(result.facts());
    ToolRun source = new ToolRun(name, ToolRun.WEFT, new BenchRun(report, null, links, List.of()));
    return new Digest(
        report,
        links.isEmpty() ? List.of() : List.of(source),
        List.of(),
        List.of(),
        HostTable.of(result.facts(), report.findings()));
  }

  static String count(List<ToolRun> sources, List<Ratio> ratios) {
    int count = ratios.size() + sources.stream().mapToInt(s -> s.run().results().size()).sum();
    return count + (count == 1 ? " result" : " results");
  }
}
