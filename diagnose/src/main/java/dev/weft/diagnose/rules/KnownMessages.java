package dev.weft.diagnose.rules;

import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.log.MatchCount;
import dev.weft.diagnose.log.Phrase;
import dev.weft.diagnose.stack.showhelp.HelpBlock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds in one log the messages that rules match, before any condition is asked. */
final class KnownMessages {
  private static final Pattern MORE = Pattern.compile("(\\d{1,9}) more process");

  private final Log log;
  private final Catalogue catalogue;

  KnownMessages(Log log, Catalogue catalogue) {
    this.log = log;
    this.catalogue = catalogue;
  }

  /** In the order of the log. A message that several of a rule's patterns match is there once. */
  List<Occurrence> find() {
    Map<String, List<Phrase>> phrases = new LinkedHashMap<>();
    for (Phrase phrase : log.matches().keySet()) {
      for (Trigger trigger : catalogue.triggersOf(phrase)) {
        if (trigger.kind() == Trigger.Kind.MESSAGE || trigger.kind() == Trigger.Kind.FALLBACK) {
          phrases.computeIfAbsent(trigger.rule(), _ -> new ArrayList<>()).add(phrase);
        }
      }
    }
    List<Occurrence> found = new ArrayList<>();
    phrases.forEach((id, its) -> found.addAll(find(catalogue.rule(id), its)));
    found.sort(Comparator.comparingInt(o -> o.message() == null ? 0 : o.message().start()));
    return found;
  }

  /** One incident may print a line for each of a rule's patterns, so the commonest is the count. */
  private List<Occurrence> find(Rule rule, List<Phrase> phrases) {
    List<Occurrence> found = new ArrayList<>();
    List<String> expressions = phrases.stream().map(Phrase::expression).toList();
    CoveredLines seen = new CoveredLines(List.of());
    List<Phrase> commonestFirst = new ArrayList<>(phrases);
    commonestFirst.sort(Comparator.comparingLong(phrase -> -log.count(phrase)));
    for (Phrase phrase : commonestFirst) {
      List<Log.Match> matches = log.matches().getOrDefault(phrase, List.of());
      boolean counts = found.isEmpty();
      for (Log.Match match : matches) {
        if (!seen.overlaps(new LogMessage(log, match.start(), match.end()))) {
          LogMessage message =
              rule.role() == Role.APPLICATION && rule.lines() == 0
                  ? LogMessage.ofBlock(log, match)
                  : LogMessage.around(
                      log, match, rule.help().isEmpty() ? null : new HelpBlock(), rule.lines());
          seen.add(message);
          found.add(Occurrence.of(rule, message, expressions).plus(counts ? 0 : -1));
        }
      }
      if (counts) {
        found.add(withUnseen(found.removeLast(), log.tally(phrase), matches.size()));
      }
    }
    return found;
  }

  /** The last sample also stands for the matches that a long log's excerpt left out. */
  private static Occurrence withUnseen(Occurrence sample, MatchCount tally, int samples) {
    Set<String> hosts = new HashSet<>(sample.detection().hosts());
    hosts.addAll(tally.hosts());
    long count = sample.count() + Math.max(0, tally.count() - samples);
    return new Occurrence(sample.rule(), sample.detection().on(hosts), sample.message(), count);
  }

  /**
   * Adds Open MPI's notes that "N more processes have sent help message". Rules may share a topic,
   * so a note goes to the message that was accepted; only without one does it stand for itself.
   */
  void addRepeats(List<Occurrence> accepted, List<Occurrence> alone, CoveredLines notes) {
    log.matches()
        .forEach(
            (phrase, matches) -> {
              List<String> rules =
                  catalogue.triggersOf(phrase).stream()
                      .filter(trigger -> trigger.kind() == Trigger.Kind.REPEATS)
                      .map(Trigger::rule)
                      .toList();
              for (Log.Match match : rules.isEmpty() ? List.<Log.Match>of() : matches) {
                LogMessage note = LogMessage.around(log, match, null, 0);
                notes.add(note);
                addRepeat(note, rules, accepted, alone);
              }
            });
  }

  private void addRepeat(
      LogMessage note, List<String> rules, List<Occurrence> accepted, List<Occurrence> alone) {
    Matcher number = MORE.matcher(note.text());
    long more = number.find() ? Long.parseLong(number.group(1)) : 0;
    for (int i = 0; i < accepted.size(); i++) {
      if (rules.contains(accepted.get(i).rule().id())) {
        accepted.set(i, accepted.get(i).plus(more));
        return;
      }
    }
    rules.forEach(id -> alone.add(Occurrence.of(catalogue.rule(id), note).plus(more)));
  }
}
