package dev.weft.diagnose.rules;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.Message;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies the catalogue to the logs of one job. */
public final class Judge {
  private final Catalogue catalogue;
  private final List<Log> logs;
  private final List<Occurrence> matched;

  public Judge(Catalogue catalogue, List<Log> logs) {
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
        Evidence message = occurrence.sighting().evidence().getFirst();
        claims.putIfAbsent(
            stack, new MpiIdentity(stack, null, MpiIdentity.Certainty.RECOGNISED, message));
      }
    }
    return List.copyOf(claims.values());
  }

  /** The hosts that the messages come from. */
  public Stream<String> hosts() {
    return matched.stream().flatMap(occurrence -> occurrence.sighting().hosts().stream());
  }

  /** The findings of the messages and of the checks' sightings, the root cause first. */
  public List<Finding> findings(Facts facts, List<Sighting> sightings) {
    List<Occurrence> raised =
        sightings.stream().map(s -> new Occurrence(catalogue.rule(s.rule()), s, null, 1)).toList();
    List<Occurrence> candidates = Stream.concat(matched.stream(), raised.stream()).toList();
    // A condition may ask what else fired, so the second round sees what the first one let pass.
    Circumstances circumstances =
        circumstances(facts, accepted(candidates, circumstances(facts, candidates)));
    List<Occurrence> accepted = accepted(candidates, circumstances);
    List<Occurrence> found = new ArrayList<>(withoutRivals(accepted));

    Coverage known = new Coverage(found);
    for (Log log : logs) {
      List<Occurrence> alone = new ArrayList<>();
      new KnownMessages(log, catalogue).addRepeats(found, alone, known);
      found.addAll(withoutRivals(accepted(alone, circumstances)));
      found.addAll(new UnknownMessages(log, known).helpBlocks(catalogue));
    }
    found.sort(Comparator.comparingLong(this::position));
    Findings findings = new Findings(new Circumstances(facts, logs, found, accepted));
    addLastWords(found, known, findings);
    logs.forEach(log -> found.addAll(new UnknownMessages(log, known).trouble(catalogue)));
    found.sort(Comparator.comparingLong(this::position));
    return RootCause.order(findings.of(found));
  }

  private Circumstances circumstances(Facts facts, List<Occurrence> fired) {
    return new Circumstances(facts, logs, withoutRivals(fired), fired);
  }

  private static List<Occurrence> accepted(List<Occurrence> all, Circumstances circumstances) {
    return all.stream()
        .filter(each -> each.rule().when() == null || each.rule().when().holds(each, circumstances))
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
    Map<String, Coverage> explained =
        explainers.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getKey, e -> new Coverage(e.getValue())));
    Coverage specific =
        new Coverage(all.stream().filter(o -> !o.rule().role().isFallback()).toList());
    return all.stream()
        .filter(
            each -> {
              Message message = each.message();
              Coverage rivals = explained.get(each.rule().id());
              return message == null
                  || !((rivals != null && rivals.overlaps(message))
                      || (each.rule().role().isFallback() && specific.overlaps(message)));
            })
        .toList();
  }

  /**
   * Where the first failure is a mere report of death, looks for the application's own error. If
   * MPI names a cause further on, that error must stand right before the report to outweigh it.
   */
  private void addLastWords(List<Occurrence> found, Coverage known, Findings findings) {
    List<Occurrence> failures = found.stream().filter(o -> o.rule().provesDeath()).toList();
    Optional<Occurrence> death =
        failures.stream().filter(o -> o.rule().role().reportsDeath()).findFirst();
    Message report = death.map(Occurrence::message).orElse(null);
    if (report == null || !failures.getFirst().rule().role().reportsDeath()) {
      return;
    }
    boolean explained =
        found.stream()
            .filter(each -> each.rule().role().compareTo(Role.FORM) < 0)
            .anyMatch(each -> findings.severityOf(each) == Verdict.FAILED);
    Rule rule = catalogue.rule("application-failed");
    LastWords words = new LastWords(report.log(), known);
    Optional<Occurrence> error =
        words.errorBefore(report, explained ? LastWords.CLOSE : LastWords.FAR, rule);
    for (int i = 0; i < logs.size() && error.isEmpty() && !explained; i++) {
      error = new LastWords(logs.get(i), known).lastError(rule);
    }
    // An error that speaks of MPI may well be the application's word for the cause that MPI names.
    error = error.filter(own -> !explained || !own.text().contains("MPI"));
    if (error.isPresent()) {
      found.add(error.get());
      Optional.ofNullable(error.get().message()).ifPresent(known::add);
    } else {
      found.replaceAll(
          o -> o.rule().role() == Role.ENDING && !explained ? o.quoting(words.before(report)) : o);
    }
  }

  /** Messages in the order of their logs, then what the checks raised. */
  private long position(Occurrence occurrence) {
    Message message = occurrence.message();
    return message == null
        ? Long.MAX_VALUE
        : (long) logs.indexOf(message.log()) << Integer.SIZE | message.start();
  }
}
