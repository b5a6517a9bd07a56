package dev.weft.commands.report;

import static java.util.Comparator.comparing;

import dev.weft.commands.bench.MeasuredFacts;
import dev.weft.commands.shared.results.BenchRun;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.UnmeasuredHosts;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Joins the digests of several files. Results beside a snapshot count as measured on its hosts. */
final class SeveralFiles {
  private record File(String name, Digest digest) {
    boolean isSnapshot() {
      return digest.hosts() != null;
    }

    /** Whether its findings decide which hosts pass. Those of a log or a profile do not. */
    boolean isAboutHosts() {
      return isSnapshot() || runs().anyMatch(run -> run.context() != null);
    }

    Facts facts() {
      HostTable hosts = digest.hosts();
      return hosts != null
          ? hosts.facts()
          : runs().map(MeasuredFacts::of).reduce(Facts.NONE, Facts::and);
    }

    private Stream<BenchRun> runs() {
      return digest.sources().stream().map(ToolRun::run);
    }
  }

  private final List<File> files = new ArrayList<>();

  void add(String name, Digest digest) {
    files.add(new File(name, digest));
  }

  Digest digest() {
    List<File> snapshotsFirst =
        files.stream().sorted(comparing(file -> !file.isSnapshot())).toList();
    List<Finding> findings = findings(snapshotsFirst);
    Report worst =
        snapshotsFirst.stream().map(this::headed).max(comparing(Report::verdict)).orElseThrow();
    HostTable hosts = null;
    String allClear = contents() + " from " + files.size() + " files.";
    if (snapshotsFirst.getFirst().isSnapshot()) {
      Facts facts = files.stream().map(File::facts).reduce(Facts.NONE, Facts::and);
      Report gaps = Diagnosis.of(Facts.NONE, List.of(), UnmeasuredHosts.in(facts));
      List<Finding> aboutHosts = findings(files.stream().filter(File::isAboutHosts).toList());
      aboutHosts.addAll(gaps.findings());
      hosts = HostTable.of(facts, aboutHosts);
      if (findings.stream().noneMatch(one -> one.id().equals(UnmeasuredHosts.RULE))) {
        findings.addAll(gaps.findings());
      }
      worst = gaps.verdict().isWorseThan(worst.verdict()) ? gaps : worst;
      allClear = snapshotsFirst.getFirst().digest.report().summary();
    }
    findings.sort(comparing(Finding::severity).reversed());
    Verdict verdict = worst.verdict();
    String summary = verdict.isWorseThan(Verdict.HARMLESS) ? worst.summary() : allClear;
    return new Digest(
        new Report(verdict, summary, null, null, new Report.Transport(null, null), findings),
        all(Digest::sources),
        all(Digest::ratios),
        all(Digest::profiles),
        hosts);
  }

  /** What a snapshot has found already is not told again for a result. */
  private List<Finding> findings(List<File> some) {
    Set<List<Object>> ofSnapshots = new HashSet<>();
    List<Finding> findings = new ArrayList<>();
    for (File file : some) {
      for (Finding one : file.digest.report().findings()) {
        List<Object> key = List.of(one.id(), one.severity(), one.title(), one.hosts());
        if (file.isSnapshot() || !ofSnapshots.contains(key)) {
          findings.add(one.withTitle(one.title() + label(file)));
        }
        if (file.isSnapshot()) {
          ofSnapshots.add(key);
        }
      }
    }
    return findings;
  }

  /** The file's report, with a summary that is its fault and nothing more. */
  private Report headed(File file) {
    Report report = file.digest.report();
    String fault =
        report.findings().stream()
            .map(Finding::title)
            .filter(report.summary()::startsWith)
            .findFirst()
            .orElse(report.summary().replaceFirst("\\.$", ""));
    return report.withSummary(fault + label(file) + ".");
  }

  /** A file is named where it could be mistaken for another of its kind. */
  private String label(File file) {
    boolean alone = files.stream().filter(one -> one.isSnapshot() == file.isSnapshot()).count() < 2;
    return alone ? "" : " (in " + file.name + ")";
  }

  private String contents() {
    List<ToolRun> sources = all(Digest::sources);
    List<Ratio> ratios = all(Digest::ratios);
    int profiles = all(Digest::profiles).size();
    String results = Digest.count(sources, ratios);
    if (profiles == 0) {
      return results;
    }
    String others = sources.isEmpty() && ratios.isEmpty() ? "" : " and " + results;
    return Wording.count(profiles, "profile") + others;
  }

  private <T> List<T> all(Function<Digest, List<T>> part) {
    return files.stream().flatMap(file -> part.apply(file.digest).stream()).toList();
  }
}
