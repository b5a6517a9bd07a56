package dev.weft.measure.report;

import static java.util.Comparator.comparing;

import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.report.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * What some files hold: the worst of their verdicts, their findings, and every result and profile.
 */
public record Digest(
    Report report, List<Source> sources, List<Ratio> ratios, List<SavedProfile> profiles) {
  public Digest {
    profiles = List.copyOf(profiles);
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
    List<SavedProfile> profiles = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    Verdict worst = Verdict.CLEAN;
    String trouble = "";
    for (Input input : inputs) {
      Digest one = input.read(stdin);
      sources.addAll(one.sources);
      ratios.addAll(one.ratios);
      profiles.addAll(one.profiles);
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
            : contents(sources, ratios, profiles) + " from " + inputs.size() + " files.";
    return new Digest(
        new Report(worst, summary, null, null, new Report.Transport(null, null), findings),
        sources,
        ratios,
        profiles);
  }

  private static String contents(
      List<Source> sources, List<Ratio> ratios, List<SavedProfile> profiles) {
    if (profiles.isEmpty()) {
      return count(sources, ratios);
    }
    String others = sources.isEmpty() && ratios.isEmpty() ? "" : " and " + count(sources, ratios);
    return Wording.count(profiles.size(), "profile") + others;
  }

  static String count(List<Source> sources, List<Ratio> ratios) {
    int count = ratios.size() + sources.stream().mapToInt(s -> s.run().results().size()).sum();
    return count + (count == 1 ? " result" : " results");
  }
}
