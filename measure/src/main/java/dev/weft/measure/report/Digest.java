package dev.weft.measure.report;

import static java.util.Comparator.comparing;

import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** What some files hold: the worst of their verdicts, their findings, and every result. */
public record Digest(Report report, List<Source> sources, List<Ratio> ratios) {
  public Digest {
    sources = List.copyOf(sources);
    ratios = List.copyOf(ratios);
  }

  /** The message of an exception is one line for the user, which names the file. */
  public static Digest of(List<String> files, InputStream stdin) throws IOException {
    List<Input> inputs = Input.all(files);
    if (inputs.size() == 1) {
      return inputs.getFirst().read(stdin);
    }
    List<Source> sources = new ArrayList<>();
    List<Ratio> ratios = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    Verdict worst = Verdict.CLEAN;
    String trouble = "";
    for (Input input : inputs) {
      Digest one = input.read(stdin);
      sources.addAll(one.sources);
      ratios.addAll(one.ratios);
      one.report.findings().forEach(finding -> findings.add(finding.in(input.name())));
      if (one.report.verdict().isWorseThan(worst)) {
        worst = one.report.verdict();
        trouble = input.name() + ": " + one.report.summary();
      }
    }
    findings.sort(comparing(Finding::severity).reversed());
    String summary =
        worst.isWorseThan(Verdict.HARMLESS)
            ? trouble
            : count(sources, ratios) + " from " + inputs.size() + " files.";
    return new Digest(
        new Report(worst, summary, null, null, new Report.Transport(null, null), findings),
        sources,
        ratios);
  }

  static String count(List<Source> sources, List<Ratio> ratios) {
    int count = ratios.size() + sources.stream().mapToInt(s -> s.run().results().size()).sum();
    return count + (count == 1 ? " result" : " results");
  }
}
