package dev.weft.cli.view;

import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.JobEnding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.secret.Secrets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** A report as text: the verdict, the cause, a fix to paste, and the rest folded beneath. */
public final class ReportView {
  private static final String INDENT = "     ";
  private static final int QUOTES = 2;
  private static final int LINES_PER_QUOTE = 4;

  /** The reason may stand on any line of the first quote, so only a very long one is shortened. */
  private static final int LINES_OF_A_CAUSE = 24;

  private static final int ROWS_PER_LINE = 4;
  private static final int HOSTS_WIDTH = 44;

  /** Findings after the first that are told in full, if they are worse than harmless. */
  private static final int MORE_IN_FULL = 2;

  private final TerminalText page;
  private final Set<Fix> shown = new HashSet<>();

  public ReportView(TerminalText page) {
    this.page = page;
  }

  /** The verdict and the findings. */
  public void findings(Report report) {
    page.verdict(report.verdict(), report.summary());
    findingsAlone(report);
  }

  /** For a view that has put the verdict further up. */
  void findingsAlone(Report report) {
    List<Finding> findings = report.findings();
    for (int i = 0; i < findings.size(); i++) {
      Finding finding = findings.get(i);
      if (i > 0 || !report.summary().equals(finding.title() + ".")) {
        page.blank();
        page.verdict(finding.severity(), finding.title() + ".");
      }
      if (i == 0 || (i <= MORE_IN_FULL && finding.severity().isWorseThan(Verdict.HARMLESS))) {
        inFull(finding);
      } else {
        inBrief(finding);
      }
    }
  }

  /** Beneath a job's own output, which is the evidence: the verdict, its reason and one fix. */
  public void afterJob(Report report) {
    page.line("--- weft ---");
    page.verdict(report.verdict(), report.summary());
    report.findings().stream().limit(1).forEach(this::inShort);
    int more = report.findings().size() - 1;
    if (more > 0) {
      page.paragraph("  ", more + " more with --report FILE, or from weft explain on the output.");
    }
  }

  void inShort(Finding finding) {
    page.paragraph("  ", finding.why() + " " + tag(finding));
    finding.evidence().stream().limit(1).forEach(first -> quote(first, LINES_PER_QUOTE));
    finding.fixes().stream().limit(1).forEach(fix -> fix("Fix: ", fix));
  }

  /** The MPI, the nodes and the transport, as far as they are known. */
  public void context(Report report) {
    context(report, List.of());
  }

  void context(Report report, List<List<String>> first) {
    List<List<String>> rows = new ArrayList<>(first);
    if (report.ending() != null
        && report.ending() != JobEnding.UNKNOWN
        && report.verdict() != Verdict.CLEAN) {
      rows.add(List.of("Ending", report.ending().toString()));
    }
    Report.Stack stack = report.stack();
    if (stack != null) {
      rows.add(List.of("MPI", stack.title()));
    }
    if (report.nodes() != null) {
      rows.add(List.of("Nodes", report.nodes().toString()));
    } else if (report.verdict() == Verdict.UNDECIDED && stack != null) {
      rows.add(List.of("Nodes", "unknown; --nodes N, or the job's script, may decide it"));
    }
    Route observed = report.transport().observed();
    Route predicted = report.transport().predicted();
    if (observed != null) {
      rows.add(List.of("Observed", describe(observed)));
    }
    if (predicted != null) {
      rows.add(List.of("Predicted", describe(predicted)));
    }
    if (!rows.isEmpty()) {
      page.blank();
      page.table("", rows);
    }
  }

  /** Such as {@code rdma on mlx5_0 (pml ucx)}. */
  public static String describe(Route route) {
    String layers = String.join(", ", route.layers());
    if (route.medium() == Medium.UNKNOWN && route.devices().isEmpty() && !layers.isEmpty()) {
      return layers + "; medium unknown";
    }
    return route.medium()
        + (route.devices().isEmpty() ? "" : " on " + String.join(", ", route.devices()))
        + (layers.isEmpty() ? "" : " (" + layers + ")");
  }

  private void inFull(Finding finding) {
    page.paragraph("  ", finding.why());
    fixes(finding.fixes());
    page.blank();
    List<Evidence> own = new ArrayList<>(finding.evidence());
    finding.consequences().forEach(consequence -> own.removeAll(consequence.evidence()));
    page.paragraph("", "Evidence " + tag(finding));
    List<Evidence> quotes = own.isEmpty() ? finding.evidence() : own;
    for (int i = 0; i < Math.min(QUOTES, quotes.size()); i++) {
      boolean isCause = i == 0 && finding.severity().isWorseThan(Verdict.HARMLESS);
      quote(quotes.get(i), isCause ? LINES_OF_A_CAUSE : LINES_PER_QUOTE);
    }
    if (!finding.consequences().isEmpty()) {
      page.paragraph(
          "Then: ",
          finding.consequences().stream()
              .map(each -> each.title() + (each.count() > 1 ? " (" + times(each) + ")." : "."))
              .distinct()
              .collect(Collectors.joining(" ")));
    }
  }

  private void inBrief(Finding finding) {
    fixes(finding.fixes().stream().limit(1).toList());
    String where =
        finding.evidence().stream().limit(1).map(e -> place(e) + " ").findFirst().orElse("");
    page.paragraph("  ", where + tag(finding));
  }

  /** Related messages often share their fixes, and each is told once. */
  private void fixes(List<Fix> fixes) {
    List<Fix> fresh = fixes.stream().filter(fix -> !shown.contains(fix)).toList();
    if (fresh.size() < fixes.size()) {
      page.line("Fix: As above.");
    }
    for (Fix fix : fresh) {
      fix(fix.equals(fixes.getFirst()) && fresh.equals(fixes) ? "Fix: " : "Or:  ", fix);
    }
    shown.addAll(fixes);
  }

  public void fix(String label, Fix fix) {
    page.paragraph(label, fix.text() + (fix.verified() ? " [verified]" : ""));
    Shell.exports(fix.env()).forEach(line -> page.command(INDENT + "  ", line));
    if (fix.command() != null) {
      fix.command().lines().forEach(line -> page.command(INDENT + "  ", line));
    }
  }

  private static String tag(Finding finding) {
    return "["
        + finding.id()
        + (finding.count() > 1 ? ", " + times(finding) : "")
        + (finding.hosts().isEmpty() ? "" : ", on " + HostNames.brief(finding.hosts(), HOSTS_WIDTH))
        + "]";
  }

  private static String times(Finding finding) {
    return String.format(Locale.ROOT, "%,d times", finding.count());
  }

  private static String place(Evidence evidence) {
    return evidence.source() + (evidence.line() == null ? "" : ":" + evidence.line());
  }

  /** Of a long message the beginning and the end, where stacks and tracebacks name the cause. */
  private void quote(Evidence evidence, int most) {
    page.paragraph("  ", place(evidence));
    List<String> lines =
        new ArrayList<>(
            Secrets.given().hide(evidence.text()).lines().filter(line -> !line.isBlank()).toList());
    if (lines.size() > most + 1) {
      lines.subList(most / 2, lines.size() - most / 2).clear();
      lines.add(most / 2, "...");
    }
    for (String line : lines) {
      int room = TerminalText.WIDTH - 4;
      String rest = line.strip().replaceAll("\\s{3,}", "  ");
      for (int rows = 1; !rest.isEmpty(); rows++) {
        int space = rest.lastIndexOf(' ', room);
        int cut = rest.length() <= room ? rest.length() : space > room / 2 ? space : room;
        boolean last = rows == ROWS_PER_LINE && cut < rest.length();
        page.line("  | " + (last ? rest.substring(0, room - 3) + "..." : rest.substring(0, cut)));
        rest = last ? "" : rest.substring(cut).strip();
      }
    }
  }
}
