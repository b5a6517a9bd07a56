package dev.weft.commands.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildExit;
import dev.weft.cluster.site.ThisHost;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.event.Emitter;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.RunProblem.Kind;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.rules.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a job that weft started came to its end. Its output alone does not tell whether a signal hit
 * a rank or the launcher, nor that nobody read it any more.
 */
public final class LauncherExit {
  private static final int BY_SIGNAL = 128;
  private static final int KILLED = BY_SIGNAL + 9;
  private static final int BROKEN_PIPE = BY_SIGNAL + 13;
  private static final int TERMINATED = BY_SIGNAL + 15;
  private static final Map<Integer, String> SENT =
      Map.of(1, "SIGHUP", 2, "SIGINT", 9, "SIGKILL", 15, "SIGTERM", 24, "SIGXCPU");
  private static final Map<Integer, String> FAULTS =
      Map.of(4, "SIGILL", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 11, "SIGSEGV");
  private static final String RANK_KILLED = "killed-by-sigkill";
  private static final Set<String> BLAME_PROGRAM =
      Set.of("application-failed", "rank-exited-nonzero", Kind.EXIT_STATUS.rule());
  private static final Pattern BUILTIN_SIGNAL =
      Pattern.compile("weft: rank \\d+ of \\d+ \\(pid \\d+\\) was killed by signal");

  private static final Pattern SHELLS_NOTICE =
      Pattern.compile("\\w+(?: \\w+)?(?: \\(core dumped\\))?");

  /** Open MPI's launcher has the same signal handlers as its ranks, and tags lines the same way. */
  private static final Pattern DYING =
      Pattern.compile(
          "\\[([\\w.-]{1,255}):(\\d{1,9})\\] "
              + "(?:\\*\\*\\* Process received signal|\\S{1,80}: SIGPIPE detected).*");

  private final Child launcher;
  private final String name;
  private volatile @Nullable String lastWords;
  private volatile @Nullable String unwritten;

  /** The name is what the evidence calls the launcher. */
  public LauncherExit(Child launcher, String name) {
    this.launcher = launcher;
    this.name = name;
  }

  /**
   * Whether these lines are about the job. What a launcher prints as it dies or is stopped is not.
   */
  public boolean admits(byte[] lines) {
    String text = lastWords == null ? new String(lines, ISO_8859_1) : "";
    if (text.contains("received signal") || text.contains("SIGPIPE")) {
      DYING
          .matcher(text)
          .results()
          .filter(
              line -> Long.parseLong(line.group(2)) == launcher.pid() && ThisHost.is(line.group(1)))
          .findFirst()
          .ifPresent(line -> lastWords = line.group());
    }
    return lastWords == null && !launcher.isBeingStopped();
  }

  /** Notes that one of the job's streams could not be passed on. */
  void couldNotWrite(String stream, IOException reason) {
    unwritten = stream + ": " + reason.getMessage();
  }

  /**
   * The verdict on a job that nobody asked to end.
   *
   * @param seen what else the caller found
   */
  public Report judge(ChildExit ending, Facts facts, Log log, List<Detection> seen) {
    Function<List<Detection>, Report> with =
        more ->
            Diagnosis.of(facts, List.of(log), Stream.concat(seen.stream(), more.stream()).toList());
    if (ending.succeeded()) {
      return with.apply(List.of());
    }
    Evidence exit = Evidence.of(name, ending.describe());
    Report plain = Diagnosis.of(facts.and(problem(ending)), List.of(log), seen);
    int status = ending instanceof ChildExit.Exited(int exited) ? exited : 0;
    String lost = unwritten;
    String said = lastWords;
    if (lost != null && (status == BROKEN_PIPE || said != null)) {
      return with.apply(
          List.of(Detection.of("job-output-closed", Evidence.of("weft", lost), exit)));
    }
    List<Finding> deaths = reportsOfDeath(plain);
    Optional<Evidence> ofBuiltin =
        log.lines().stream()
            .filter(line -> BUILTIN_SIGNAL.matcher(line.text()).find())
            .map(line -> Evidence.of("job output", line.text()))
            .findFirst();
    boolean unreported = deaths.stream().allMatch(LauncherExit::isOfAShell) && ofBuiltin.isEmpty();
    String fault = FAULTS.get(status - BY_SIGNAL);
    if (fault != null && (said != null || unreported)) {
      Evidence[] evidence =
          said == null ? new Evidence[] {exit} : new Evidence[] {Evidence.of(name, said), exit};
      return with.apply(List.of(Detection.of("launcher-crashed", evidence).with("signal", fault)));
    }
    String sent = SENT.get(status - BY_SIGNAL);
    if (sent != null && unreported) {
      return with.apply(List.of(Detection.of("launcher-killed", exit).with("signal", sent)));
    }
    if (unreported
        || (ofBuiltin.isPresent() && status != KILLED)
        || !BLAME_PROGRAM.contains(plain.findings().getFirst().id())
        || !killCameFirst(deaths, status, facts)) {
      return plain;
    }
    Evidence notice =
        ofBuiltin.orElseGet(
            () ->
                deaths.stream()
                    .filter(death -> death.id().equals(RANK_KILLED))
                    .findFirst()
                    .orElse(deaths.getFirst())
                    .evidence()
                    .getFirst());
    Finding kill =
        Diagnosis.of(facts, List.of(), List.of(Detection.of(RANK_KILLED, notice, exit)))
            .findings()
            .getFirst();
    // No program brings SIGKILL on itself by an error, so its last words are not the cause.
    List<Finding> findings = new ArrayList<>(plain.findings());
    findings.set(0, kill);
    return plain.withFindings(findings).withSummary(kill.title() + ".");
  }

  RunProblem problem(ChildExit ending) {
    Kind kind = ending instanceof ChildExit.TimedOut ? Kind.TIMED_OUT : Kind.EXIT_STATUS;
    return RunProblem.of(kind, ending.describe(), Evidence.of(name, ending.describe()));
  }

  /** What the launcher has said of how its ranks ended, in its order. */
  private static List<Finding> reportsOfDeath(Report report) {
    return report.findings().stream()
        .flatMap(one -> Stream.concat(Stream.of(one), one.consequences().stream()))
        .filter(one -> Catalogue.builtIn().rule(one.id()).role() == Role.ENDING)
        .sorted(comparing(one -> requireNonNullElse(one.evidence().getFirst().line(), 0L)))
        .toList();
  }

  /**
   * Launchers kill the other ranks when one has failed. Hydra does not report a rank that exited by
   * itself, so its kills prove something only on one host, or where no rank is left that could
   * have.
   */
  private static boolean killCameFirst(List<Finding> deaths, int status, Facts facts) {
    // srun gives the highest status, which may be that of the ranks which it ended.
    if (status == KILLED || status == TERMINATED) {
      return deaths.stream()
          .filter(death -> !death.evidence().stream().allMatch(LauncherExit::fitsAnyEnd))
          .limit(1)
          .allMatch(LauncherExit::isKill);
    }
    long killed = deaths.stream().mapToLong(Finding::count).sum();
    return deaths.stream().allMatch(LauncherExit::isKill)
        && ((status == KILLED - BY_SIGNAL && facts.nodes().equals(Optional.of(1)))
            || facts.find(RankCount.class).filter(all -> all.ranks() <= killed).isPresent());
  }

  /** Intel's mpirun is a script, whose shell says "Killed" of the launcher that it started. */
  private static boolean isOfAShell(Finding death) {
    String notice = death.evidence().getFirst().text();
    return Emitter.of(notice) == Emitter.SHELL || SHELLS_NOTICE.matcher(notice).matches();
  }

  private static boolean fitsAnyEnd(Evidence notice) {
    return notice.text().startsWith("Primary job ");
  }

  /** A rank that is a script exits with 137 when its program is killed. */
  private static boolean isKill(Finding death) {
    return death.id().equals(RANK_KILLED)
        || death.evidence().stream().anyMatch(line -> line.text().matches("(?s).*\\b137\\b.*"));
  }
}
