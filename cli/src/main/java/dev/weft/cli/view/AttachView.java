package dev.weft.cli.view;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.result.ActivityWords;
import dev.weft.commands.attach.result.AttachResult;
import dev.weft.commands.attach.result.AttachResult.Group;
import dev.weft.commands.attach.result.AttachResult.Host;
import dev.weft.commands.attach.result.AttachResult.Launch;
import dev.weft.commands.attach.result.AttachResult.Rank;
import dev.weft.commands.attach.result.AttachResult.Source;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Report;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** A running job on one screen: the verdict, where the ranks are, what to do, and the counters. */
public final class AttachView {
  private static final int MOST_GROUPS = 5;
  private static final int MOST_LAUNCHES = 3;

  /** For the frames of all groups together. */
  private static final int LINES = 12;

  private static final int HOSTS_WIDTH = 28;
  private static final int NAME_WIDTH = 40;

  private final TerminalText page;
  private final AttachResult attachment;

  public AttachView(TerminalText page, AttachResult attachment) {
    this.page = page;
    this.attachment = attachment;
  }

  public void show(Report report) {
    List<Launch> launches = attachment.launches();
    page.verdict(report.verdict(), report.summary());
    List<Finding> first = report.findings().stream().limit(1).toList();
    List<Launch> shown = launches.stream().limit(MOST_LAUNCHES).toList();
    first.forEach(this::reason);
    for (Launch launch : shown) {
      page.blank();
      if (launches.size() > 1) {
        page.line(launch.program() + ", " + launch.name() + ":");
      }
      groups(launch.groups());
    }
    if (launches.size() > shown.size()) {
      page.line(launches.size() - shown.size() + " more launches; --format json has all.");
    }
    if (!first.isEmpty()) {
      page.blank();
      fix(first.getFirst());
    }
    for (Finding finding : report.findings().stream().skip(1).toList()) {
      page.blank();
      page.verdict(finding.severity(), finding.title() + ".");
      reason(finding);
      fix(finding);
    }
    for (Launch launch : shown) {
      page.blank();
      page.table("", counters(launch));
    }
  }

  /** Evidence is quoted where the list of ranks does not hold it. */
  private void reason(Finding finding) {
    page.paragraph("  ", finding.why() + " [" + finding.id() + "]");
    for (Evidence evidence : finding.evidence().stream().limit(2).toList()) {
      if (evidence.source().equals("agents")) {
        evidence.text().lines().limit(LINES).forEach(line -> page.paragraph("  | ", line));
      } else if (!finding.hosts().isEmpty()) {
        page.paragraph("  | ", evidence.source() + ": " + evidence.text());
      }
    }
  }

  private void fix(Finding finding) {
    finding.fixes().stream().limit(1).forEach(fix -> new ReportView(page).fix("Fix: ", fix));
  }

  /** The oddest, and always the commonest. */
  private void groups(List<Group> groups) {
    List<Group> shown = new ArrayList<>(groups);
    List<Group> hidden = new ArrayList<>();
    if (shown.size() > MOST_GROUPS) {
      List<Group> middle = shown.subList(MOST_GROUPS - 1, shown.size() - 1);
      hidden.addAll(middle);
      middle.clear();
    }
    for (Group group : shown) {
      String sentence = ActivityWords.sentence(group);
      page.heading(
          Character.toUpperCase(sentence.charAt(0))
              + sentence.substring(1)
              + " ("
              + HostNames.brief(group.hosts(), HOSTS_WIDTH)
              + ")");
      page.table("    ", frames(group.stack(), Math.clamp(LINES / shown.size(), 2, 6)));
    }
    if (!hidden.isEmpty()) {
      int ranks = hidden.stream().mapToInt(group -> group.ranks().size()).sum();
      page.line(
          "%d more ranks are in %d other places; --format json has all."
              .formatted(ranks, hidden.size()));
    }
  }

  /** Frames of libraries with no debug information make room for the first that has a line. */
  private static List<List<String>> frames(List<Source> stack, int most) {
    List<Source> frames = new ArrayList<>(stack);
    int first = (int) stack.stream().takeWhile(frame -> frame.line() == null).count();
    if (first < stack.size() && first >= most) {
      frames.subList(most - 1, first).clear();
    }
    return frames.stream().limit(most).map(AttachView::frame).toList();
  }

  private static List<String> frame(Source frame) {
    String name = frame.function().isEmpty() ? "?" : frame.function();
    return List.of(
        name.length() > NAME_WIDTH ? name.substring(0, NAME_WIDTH - 3) + "..." : name,
        frame.file().substring(frame.file().lastIndexOf('/') + 1)
            + (frame.line() == null ? "" : ":" + frame.line()));
  }

  private List<List<String>> counters(Launch launch) {
    List<Rank> ranks = launch.ranks();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Sampled", sampled(launch)));
    rows.add(List.of("Data", data(launch)));
    DoubleSummaryStatistics cpu =
        ranks.stream().mapToDouble(it -> Math.round(100 * it.usage().cpu())).summaryStatistics();
    boolean polls =
        ranks.stream()
            .anyMatch(
                it ->
                    it.usage().cpu() > 0.1
                        && List.of(Activity.WAITING, Activity.POLLING).contains(it.activity()));
    rows.add(
        List.of(
            "CPU",
            (cpu.getMin() == cpu.getMax() ? "" : "%.0f to ".formatted(cpu.getMin()))
                + "%.0f%% for each rank".formatted(cpu.getMax())
                + (polls ? "; MPI polls while it waits" : "")));
    rows.add(List.of("Memory", memory(ranks)));
    return rows;
  }

  private String sampled(Launch launch) {
    int found = launch.ranks().size();
    int samples = launch.ranks().stream().mapToInt(Rank::samples).min().orElse(0);
    return "%s%d %s of %s for %.0f s%s"
        .formatted(
            found < launch.size() ? found + " of " : "",
            Math.max(found, launch.size()),
            launch.size() == 1 ? "rank" : "ranks",
            launch.program(),
            attachment.seconds(),
            samples == 0
                ? ""
                : ", %d times, with %s"
                    .formatted(samples, String.join(" and ", attachment.tools())));
  }

  private String data(Launch launch) {
    List<String> moved =
        Stream.concat(
                launch.networks().stream()
                    .filter(it -> it.bytes() > 0)
                    .map(
                        it ->
                            ByteSize.format(it.bytes())
                                + " on "
                                + it.device()
                                + (it.shared() ? " (whole hosts)" : "")),
                Stream.of("shared memory changes").filter(_ -> launch.sharedMemoryChanged()))
            .toList();
    String unseen = String.join(" and ", launch.uncounted());
    return (moved.isEmpty() ? "none seen to move" : String.join(", ", moved))
        + (unseen.isEmpty() ? "" : "; " + unseen + " cannot be watched");
  }

  private String memory(List<Rank> ranks) {
    double most = ranks.stream().mapToDouble(it -> it.usage().residentMiB()).max().orElse(0);
    Host fullest =
        attachment.hosts().stream()
            .max(Comparator.comparingDouble(host -> host.usedMiB() / host.limitMiB()))
            .orElseThrow();
    return "up to %s a rank; %s of %s %s on %s"
        .formatted(
            size(most),
            size(fullest.usedMiB()),
            fullest.limited() ? "the limit of" : "all",
            size(fullest.limitMiB()),
            fullest.name());
  }

  private static String size(double mebibytes) {
    return ByteSize.format(Math.round(mebibytes) << 20);
  }
}
