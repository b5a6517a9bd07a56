package dev.weft.diagnose.rules;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.ending.JobState;
import dev.weft.diagnose.ending.OutputEnd;
import dev.weft.diagnose.event.Backtrace;
import dev.weft.diagnose.event.Event;
import dev.weft.diagnose.event.Events;
import dev.weft.diagnose.event.Level;
import dev.weft.diagnose.event.Signal;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.JobEnding;
import dev.weft.diagnose.report.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies the catalogue to the logs of one job. */
public final class RuleEngine {
  /** How the job ended, and the findings with the root cause first. */
  public record Result(JobEnding ending, List<Finding> findings) {}

  private final Catalogue catalogue;
  private final List<Log> logs;
  private final List<Occurrence> matched;

  public RuleEngine(Catalogue catalogue, List<Log> logs) {
    this.catalogue = catalogue;
    this.logs = List.copyOf(logs);
    matched =
        logs.stream().flatMap(log -> new KnownMessages(log, catalogue).find().stream()).toList();
  }

  /** The MPIs that the messages give away. */
  public List<Fact> identities() {
    Map<String, Fact> claims = new LinkedHashMap<>();
    for (Occurrence occurrence : matched) {
      String stack = occurrence.rule().stack();
      if (stack != null && occurrence.rule().when() == null) {
        Evidence message = occurrence.detection().evidence().getFirst();
        claims.putIfAbsent(
            stack, new MpiIdentity(stack, null, MpiIdentity.Certainty.RECOGNISED, message));
      }
    }
    return List.copyOf(claims.values());
  }

  /** The hosts that the messages come from. */
  public Stream<String> hosts() {
    return matched.stream().flatMap(occurrence -> occurrence.detection().hosts().stream());
  }

  /** Judges the messages and the checks' detections. */
  public Result evaluate(Facts facts, List<Detection> detections) {
    // What a script says of errors has not happened. A single paste may hold its output as well.
    List<Log> outputs =
        logs.stream().filter(log -> logs.size() == 1 || !log.text().startsWith("#!")).toList();
    OutputEnd end = OutputEnd.of(outputs, facts);
    List<Occurrence> raised = detections.stream().map(this::occurrence).toList();
    List<Occurrence> candidates = Stream.concat(matched.stream(), raised.stream()).toList();
    // A condition may ask what else fired, so the second round sees what the first one let pass.
    RuleContext context =
        context(facts, end, accepted(candidates, context(facts, end, candidates)));
    List<Occurrence> accepted = accepted(candidates, context);
    List<Occurrence> found = new ArrayList<>(withoutRivals(accepted));

    CoveredLines messages = new CoveredLines(found);
    for (Log log : logs) {
      List<Occurrence> alone = new ArrayList<>();
      new KnownMessages(log, catalogue).addRepeats(found, alone, messages);
      found.addAll(withoutRivals(accepted(alone, context)));
    }
    List<Event> events =
        outputs.stream()
            .flatMap(log -> Events.in(log, messages::overlaps, end.isNormal()).stream())
            .toList();
    events.stream()
        .filter(event -> event.level() != Level.WARNING || !event.emitter().isUsers())
        .forEach(event -> messages.add(event.message()));
    ApplicationOutput output = new ApplicationOutput(messages);

    Findings known = new Findings(catalogue, context);
    Map<Boolean, List<Occurrence>> byFailure =
        Chronology.sorted(found, logs).stream()
            .collect(Collectors.partitioningBy(each -> failed(each, known)));
    List<Occurrence> failures = byFailure.getOrDefault(true, List.of());
    List<Occurrence> survivable = byFailure.getOrDefault(false, List.of());
    boolean cutOff = raised.stream().anyMatch(one -> one.rule().role() == Role.LIMIT);
    EventEffects effects =
        new EventEffects(outputs, end, events, failures, survivable, output, cutOff);
    found.addAll(bySignal(failures));
    found.addAll(new UnknownMessages(catalogue, effects, output).of(events));

    List<Occurrence> all = withLastWords(Chronology.sorted(found, logs), output);
    Findings findings = new Findings(catalogue, new RuleContext(facts, logs, end, all, accepted));
    boolean died =
        facts.find(JobState.class).filter(job -> job.kind() == JobState.Kind.FAILED).isPresent()
            || all.stream().anyMatch(o -> failed(o, findings) || o.rule().role().reportsDeath());
    List<Occurrence> ended = new ArrayList<>(all);
    if (!died && end.ending() == JobEnding.STOPPED) {
      ended.add(occurrence(breaksOff(end)));
    }
    return new Result(
        died && end.kind() != OutputEnd.Kind.STILL_RUNNING ? JobEnding.DIED : end.ending(),
        RootCause.order(findings.of(ended)));
  }

  private Occurrence occurrence(Detection detection) {
    return new Occurrence(catalogue.rule(detection.rule()), detection, null, 1);
  }

  private static boolean failed(Occurrence occurrence, Findings findings) {
    return occurrence.message() != null && findings.severityOf(occurrence) == Verdict.FAILED;
  }

  private static Detection breaksOff(OutputEnd end) {
    Detection detection =
        Detection.of("output-breaks-off", end.evidence().toArray(Evidence[]::new));
    String application = end.application();
    return application == null
        ? detection.with(
            "where",
            end.kind() == OutputEnd.Kind.CUT_LINE
                ? "in the middle of a line"
                : "before its last step")
        : detection.with("where", "before " + application + " has finished");
  }

  /** A notice that gives only a status, such as 139, still names the signal. */
  private List<Occurrence> bySignal(List<Occurrence> failures) {
    Set<String> fired = failures.stream().map(one -> one.rule().id()).collect(Collectors.toSet());
    List<Occurrence> more = new ArrayList<>();
    for (Occurrence notice : failures) {
      LogMessage message = notice.message();
      if (message != null
          && notice.rule().role().reportsDeath()
          && notice.rule().role() != Role.ECHO) {
        Signal.in(message.text())
            .flatMap(catalogue::ruleFor)
            .filter(rule -> !fired.contains(rule.id()))
            .ifPresent(rule -> more.add(Occurrence.of(rule, message)));
      }
    }
    return more;
  }

  /** Where nothing explains a death, its backtrace and the program's last output are the leads. */
  private static List<Occurrence> withLastWords(List<Occurrence> all, ApplicationOutput output) {
    if (all.stream().anyMatch(o -> o.provesDeath() && o.rule().role().compareTo(Role.FORM) < 0)) {
      return all;
    }
    Set<String> quoted = new HashSet<>();
    Optional<LogMessage> first =
        all.stream()
            .filter(Occurrence::provesDeath)
            .flatMap(o -> Stream.ofNullable(o.message()))
            .findFirst();
    List<Evidence> lastWords = first.map(output::lastBefore).orElse(List.of());
    List<Occurrence> fuller = new ArrayList<>();
    for (Occurrence each : all) {
      LogMessage message = each.message();
      if (message != null && each.rule().role().reportsDeath() && quoted.add(each.rule().id())) {
        List<Evidence> frames = Backtrace.near(message).map(LogMessage::quote).stream().toList();
        fuller.add(each.quoting(frames).quoting(lastWords));
      } else {
        fuller.add(each);
      }
    }
    return fuller;
  }

  private RuleContext context(Facts facts, OutputEnd end, List<Occurrence> fired) {
    return new RuleContext(facts, logs, end, withoutRivals(fired), fired);
  }

  private static List<Occurrence> accepted(List<Occurrence> all, RuleContext context) {
    return all.stream()
        .filter(each -> each.rule().when() == null || each.rule().when().holds(each, context))
        .toList();
  }

  /** Of the rules that match one message, drops the fallbacks and those that another explains. */
  private static List<Occurrence> withoutRivals(List<Occurrence> all) {
    Map<String, List<Occurrence>> explainers = new HashMap<>();
    for (Occurrence each : all) {
      each.rule()
          .explains()
          .forEach(id -> explainers.computeIfAbsent(id, _ -> new ArrayList<>()).add(each));
    }
    Map<String, CoveredLines> explained =
        explainers.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, e -> new CoveredLines(e.getValue())));
    CoveredLines specific =
        new CoveredLines(all.stream().filter(o -> !o.rule().role().isFallback()).toList());
    return all.stream()
        .filter(
            each -> {
              LogMessage message = each.message();
              CoveredLines rivals = explained.get(each.rule().id());
              return message == null
                  || !((rivals != null && rivals.overlaps(message))
                      || (each.rule().role().isFallback() && specific.overlaps(message)));
            })
        .toList();
  }
}
