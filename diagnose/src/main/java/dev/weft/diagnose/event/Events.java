package dev.weft.diagnose.event;

import dev.weft.diagnose.log.LineShapes;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.log.Phrase;
import dev.weft.diagnose.stack.showhelp.HelpTexts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the messages of trouble in one log by their form, apart from those that rules know. */
public final class Events {
  private static final Pattern CALLS_ITSELF_WARNING =
      Pattern.compile(
          "(?i)^.{0,80}?(?<![\\w-])(?:\\w*warning|warn|note|notice)\\b\\W{0,3}[:\\]!*(|]|^\\W*WARNING\\b");

  /** Verbose output tells of everything that was tried. */
  private static final Pattern VERBOSE =
      Pattern.compile(
          "\\b(?:NCCL|UCX|UCC) +(?:INFO|DEBUG|DIAG|TRACE)\\b|<(?:info|debug|trace)>|: DEBUG: ");

  private static final Pattern SELECTION =
      Pattern.compile(
          "mca: base|btl:tcp: |MPI startup\\(\\): (?!.*\\bnot )|MPI startup.*(?:tuning|Use\\b)|\\bselect\\b|MCW rank|base_help_aggregate|more process");

  /** A row of a table, whose label may be any word. */
  private static final Pattern ROW_OF_FIGURES = Pattern.compile("\\S {3,}[-+=]? *\\d+\\.\\d+\\s");

  /** A phrase's match, and the level that it gives its line. */
  private record Hit(Log.Match match, Level level, boolean stated, long count) {
    static final Comparator<Hit> WEIGHT =
        Comparator.comparing(Hit::stated).thenComparing(Hit::level).thenComparingLong(Hit::count);
  }

  /** With no normal end, so many of the last lines are the program's last words. */
  private static final int LAST_LINES = 3;

  private final Log log;
  private final Predicate<LogMessage> known;
  private final HelpTexts help;
  private final BitSet taken = new BitSet();
  private final List<Event> events = new ArrayList<>();

  private Events(Log log, Predicate<LogMessage> known) {
    this.log = log;
    this.known = known;
    help = new HelpTexts(log);
  }

  /** In the order of the log. */
  public static List<Event> in(Log log, Predicate<LogMessage> known, boolean endsNormally) {
    return new Events(log, known).find(endsNormally);
  }

  private List<Event> find(boolean endsNormally) {
    for (LogMessage block : help.framed()) {
      if (!known.test(block)) {
        add(block, levelOfProse(block.text()), Emitter.MPI, true);
      }
      taken.set(block.start(), block.end());
    }
    Map<Integer, Hit> hits = hits();
    Map<Integer, Log.Match> complaints = byLine(TroublePhrases.COMPLAINTS);
    Map<Integer, Log.Match> all = byLine(TroublePhrases.DOUBTS);
    all.putAll(complaints);
    IntPredicate endsProse =
        at -> isTaken(at) || (hits.containsKey(at) && standsAlone(at, hits.get(at)));
    for (int line : all.keySet()) {
      help.unframed(line, endsProse)
          .filter(prose -> !endsNormally || HelpTexts.namesOpenMpi(prose))
          .ifPresent(prose -> addProse(prose, levelOfProse(prose.text())));
    }
    boolean quiet =
        events.isEmpty()
            && hits.isEmpty()
            && !known.test(new LogMessage(log, 0, log.text().length()));
    int lastWords =
        endsNormally || log.isEmpty()
            ? Integer.MAX_VALUE
            : log.step(log.lastLine(), 1 - LAST_LINES);
    (quiet ? all : complaints)
        .forEach(
            (line, match) -> {
              if (isDoubt(line, line >= lastWords)) {
                hits.putIfAbsent(line, new Hit(match, Level.WARNING, false, 1));
              }
            });
    if (quiet && hits.isEmpty() && !endsNormally) {
      // With no word of trouble in it, it is no proof of a death.
      help.whole().ifPresent(prose -> addProse(prose, Level.WARNING));
    }
    hits.values().forEach(this::add);
    events.sort(Comparator.comparingInt(event -> event.message().start()));
    return events;
  }

  private Map<Integer, Log.Match> byLine(List<Phrase> phrases) {
    Map<Integer, Log.Match> first = new TreeMap<>();
    phrases.stream()
        .flatMap(phrase -> matchesOf(phrase).stream())
        .forEach(match -> first.putIfAbsent(log.lineAt(match.start()), match));
    return first;
  }

  /** A word such as "missing" counts from MPI and its layers, and among a program's last words. */
  private boolean isDoubt(int line, boolean last) {
    String text = log.textOf(line);
    return !isTaken(line)
        && !VERBOSE.matcher(text).find()
        && !SELECTION.matcher(text).find()
        && !ROW_OF_FIGURES.matcher(text).find()
        && (last || !Emitter.of(text).isUsers())
        && !log.runtime().deniesTrouble(text);
  }

  private boolean standsAlone(int line, Hit hit) {
    return hit.level == Level.DEATH || LineShapes.isShouted(log.textOf(line));
  }

  /** For each line, the hit that counts: the level that a layer states, or else the gravest. */
  private Map<Integer, Hit> hits() {
    Map<Integer, Hit> hits = new TreeMap<>();
    TroublePhrases.LEVELS.forEach(
        (phrase, level) -> {
          List<Log.Match> all = matchesOf(phrase);
          List<Log.Match> free = all.stream().filter(this::isTrouble).toList();
          // What the excerpt left out is unknown trouble too, if all that it kept is.
          long unseen = free.size() == all.size() ? log.count(phrase) - all.size() : 0;
          for (Log.Match match : free) {
            long count = match.equals(free.getLast()) ? 1 + unseen : 1;
            Hit hit = new Hit(match, level, phrase.use() == Phrase.Use.FALLBACK, count);
            hits.merge(
                log.lineAt(match.start()), hit, (a, b) -> Hit.WEIGHT.compare(a, b) >= 0 ? a : b);
          }
        });
    return hits;
  }

  private boolean isTrouble(Log.Match match) {
    if (taken.get(match.start())
        || known.test(new LogMessage(log, match.start(), match.start() + 1))) {
      return false;
    }
    String line = LogMessage.ofLine(log, match).text();
    return !log.runtime().deniesTrouble(line) && !VERBOSE.matcher(line).find();
  }

  private void add(Hit hit) {
    LogMessage message = LogMessage.ofBlock(log, hit.match);
    String line = LogMessage.ofLine(log, hit.match).text();
    Emitter emitter = Emitter.of(line);
    Level level = levelOf(hit, line, emitter);
    if (taken.get(hit.match.start())) {
      // One more line of the message before, which may show how grave that is.
      Event last = events.isEmpty() ? null : events.getLast();
      if (last != null && level == Level.FATAL && last.level() == Level.ERROR && !last.helpText()) {
        events.set(events.size() - 1, last.with(level));
      }
      return;
    }
    if (known.test(message) && level == Level.FATAL) {
      level = Level.DEATH; // the heading of a message that a rule knows
    }
    if (level == Level.DEATH || known.test(message)) {
      message = LogMessage.ofLine(log, hit.match);
    }
    taken.set(message.start(), message.end());
    events.add(new Event(message, level, emitter, false, hit.count));
  }

  private static Level levelOf(Hit hit, String line, Emitter emitter) {
    if (emitter == Emitter.NCCL && hit.level == Level.WARNING) {
      return Level.ERROR; // NCCL calls all of its errors warnings
    }
    if (hit.stated) {
      return hit.level;
    }
    if (CALLS_ITSELF_WARNING.matcher(line).find() && !LineShapes.isShouted(line)) {
      return Level.WARNING;
    }
    return emitter == Emitter.UTILITY && hit.level == Level.FATAL ? Level.ERROR : hit.level;
  }

  private static Level levelOfProse(String text) {
    if (HelpTexts.warns(text)) {
      return Level.WARNING;
    }
    return HelpTexts.givesUp(text) ? Level.FATAL : Level.ERROR;
  }

  private void addProse(LogMessage block, Level level) {
    boolean isHelp = HelpTexts.isOfOpenMpi(block);
    Emitter emitter = Emitter.of(block.text());
    add(block, level, isHelp && emitter.isUsers() ? Emitter.MPI : emitter, isHelp);
  }

  private void add(LogMessage prose, Level level, Emitter emitter, boolean isHelp) {
    taken.set(prose.start(), prose.end());
    events.add(new Event(prose, level, emitter, isHelp, 1));
  }

  private boolean isTaken(int line) {
    return taken.get(log.startOf(line)) || known.test(LogMessage.ofLines(log, line, line));
  }

  private List<Log.Match> matchesOf(Phrase phrase) {
    return log.matches().getOrDefault(phrase, List.of());
  }
}
