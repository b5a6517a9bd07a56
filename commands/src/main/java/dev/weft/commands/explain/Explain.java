package dev.weft.commands.explain;

import dev.weft.cluster.scheduler.JobRecord;
import dev.weft.commands.info.Info;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.ending.JobState;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.JobEnding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Judges the text that a job left behind, with what else the user knows of the job. */
public final class Explain {
  /** The name that stands for standard input. */
  public static final String STDIN = "-";

  /** PBS adds 256 to a signal. */
  private static final int HIGHEST_STATUS = 256 + 64;

  private interface Opener {
    InputStream open() throws IOException;
  }

  private final List<Log> logs = new ArrayList<>();
  private final List<Log> accounts = new ArrayList<>();
  private final Set<Path> filesRead = new HashSet<>();
  private final List<Fact> known = new ArrayList<>();
  private final List<Detection> detections = new ArrayList<>();
  private Facts background = Facts.NONE;

  public Explain read(List<String> files, InputStream stdin) throws IOException {
    for (String file : files.stream().distinct().toList()) {
      if (file.equals(STDIN)) {
        add("stdin", () -> TextInput.open(stdin));
      } else {
        read(Path.of(file));
      }
    }
    return this;
  }

  public void snapshot(Path file) throws IOException {
    background = Info.stored(file).facts();
  }

  public void nodes(int nodes) {
    if (nodes < 1) {
      throw new IllegalArgumentException("--nodes must be 1 or more, not " + nodes);
    }
    known.add(new NodeCount(nodes, Evidence.of("--nodes", Integer.toString(nodes))));
  }

  public void status(int status) {
    if (status < 0 || status > HIGHEST_STATUS) {
      throw new IllegalArgumentException(
          "--status takes an exit status, with 128 + N for signal N, not " + status);
    }
    if (status == 0) {
      known.add(new JobState(JobState.Kind.EXITED_ZERO, Evidence.of("--status", "exit status 0")));
    } else {
      accounts.add(Logs.of("--status", "exit status " + status + "\n"));
    }
  }

  /** Reads the job's files too. If the user has named some, those may be all that is left. */
  public void job(JobRecord job) throws IOException {
    String source = job.scheduler() + " job " + job.id();
    Evidence account = Evidence.of(source, job.account().strip());
    boolean named = !logs.isEmpty();
    for (Path output : job.outputs()) {
      if (Files.isRegularFile(output) && Files.isReadable(output)) {
        read(output);
      } else if (job.ended() && !named) {
        detections.add(Detection.of("job-output-missing", Evidence.of(source, output.toString())));
      }
    }
    if (job.script() != null) {
      accounts.add(Logs.of("the script of job " + job.id(), job.script()));
    }
    if (job.nodes() != null) {
      known.add(new NodeCount(job.nodes(), Evidence.of(source, job.nodes() + " nodes")));
    }
    if (job.ended()) {
      accounts.add(Logs.of(source, job.account()));
    } else {
      known.add(new JobState(JobState.Kind.RUNNING, account));
      Detection unended = Detection.of("job-not-ended", account).with("job", job.id());
      Fix attach =
          Fix.command(
              "See what its ranks are doing now.", "weft attach " + Command.quote(job.id()));
      detections.add(job.allotment().hosts().isEmpty() ? unended : unended.fixedBy(attach));
    }
  }

  public Report report() {
    List<Log> all = new ArrayList<>(logs);
    all.addAll(accounts);
    List<Detection> seen = new ArrayList<>(detections);
    if (seen.isEmpty() && all.stream().allMatch(Log::isEmpty)) {
      seen.add(Detection.of("empty-input", Evidence.of(all.getFirst().source(), "(empty)")));
    }
    Report report = Diagnosis.of(background, all, Facts.of(known), seen);
    if (report.verdict() != Verdict.CLEAN) {
      return report;
    }
    String ending =
        report.ending() == JobEnding.FINISHED
            ? "The job ended normally, and this text shows no sign of trouble."
            : "This text shows no sign of trouble, but no normal end either: --status N or --job ID"
                + " tells how the job ended, and 'weft attach' what one that still runs is doing.";
    String network =
        " The text does not show which network the job used: 'weft doctor' measures that.";
    return report.withSummary(report.transport().observed() == null ? ending + network : ending);
  }

  private void read(Path file) throws IOException {
    if (filesRead.add(file.toAbsolutePath().normalize())) {
      add(file.toString(), () -> TextInput.open(file));
    }
  }

  private void add(String name, Opener opener) throws IOException {
    try (InputStream in = opener.open()) {
      logs.add(Logs.read(name, in));
    } catch (IOException e) {
      throw new IOException("cannot read " + name + ": " + TextInput.reason(e), e);
    }
  }
}
