package dev.weft.cli.view;

import dev.weft.commands.check.Checker;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What {@code run --check} prints beneath a job's output. Its evidence is nowhere in that. */
public final class CheckView {
  private static final int MOST_FINDINGS = 8;

  private final TerminalText page;

  public CheckView(TerminalText page) {
    this.page = page;
  }

  /** Each finding with its evidence, and the reason and the fix once for each rule. */
  public void afterJob(Report report) {
    page.line("--- weft ---");
    List<Finding> findings = report.findings();
    String title = findings.isEmpty() ? "" : findings.getFirst().title() + ".";
    boolean summed = findings.isEmpty() || !report.summary().startsWith(title);
    if (summed) {
      page.verdict(report.verdict(), report.summary());
    }
    Set<String> explained = new HashSet<>();
    for (Finding finding : findings.stream().limit(MOST_FINDINGS).toList()) {
      if (summed || !explained.isEmpty()) {
        page.blank();
      }
      page.verdict(finding.severity(), finding.title() + ".");
      evidence(finding);
      if (explained.add(finding.id())) {
        page.paragraph("  ", finding.why() + " [" + finding.id() + "]");
        finding.fixes().stream().limit(1).forEach(fix -> new ReportView(page).fix("Fix: ", fix));
      }
    }
    if (findings.size() > MOST_FINDINGS) {
      page.blank();
      page.line(findings.size() - MOST_FINDINGS + " more with --report FILE.");
    }
    if (!summed && !report.summary().equals(title)) {
      page.blank();
      page.paragraph("", report.summary().substring(title.length()).strip());
    }
  }

  /** While the job still runs. */
  public void stall(String whereTheyAre) {
    page.line("--- weft ---");
    page.paragraph("", "No rank has completed an MPI call for 30 s, but no deadlock is proven.");
    quote(whereTheyAre);
    page.line("The job goes on; Ctrl-C ends it.");
  }

  private void evidence(Finding finding) {
    List<Evidence> own = new ArrayList<>(finding.evidence());
    finding.consequences().forEach(consequence -> own.removeAll(consequence.evidence()));
    if (Checker.raised(finding)) {
      own.forEach(evidence -> quote(evidence.text()));
    }
    for (Finding consequence : finding.consequences()) {
      if (Checker.raised(consequence)) {
        page.paragraph("  Then: ", consequence.title() + ".");
        consequence.evidence().forEach(evidence -> quote(evidence.text()));
      }
    }
  }

  private void quote(String text) {
    text.lines().forEach(line -> page.paragraph(line.startsWith(" ") ? "      " : "    ", line));
  }
}
