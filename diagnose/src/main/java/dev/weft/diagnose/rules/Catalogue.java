package dev.weft.diagnose.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.diagnose.ending.OutputEnd;
import dev.weft.diagnose.event.Signal;
import dev.weft.diagnose.event.TroublePhrases;
import dev.weft.diagnose.log.Anchor;
import dev.weft.diagnose.log.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The rules. Only their index is read at first, and each rule when it is needed. */
public final class Catalogue {
  private static final Catalogue BUILT_IN = new Catalogue();

  private final Map<String, String> components = new LinkedHashMap<>();
  private final Map<Phrase, List<Trigger>> triggers = new LinkedHashMap<>();
  private final String hidden;
  private final Map<String, Rule> loaded = new ConcurrentHashMap<>();

  private Catalogue() {
    hidden = "";
    Map<String, Phrase> phrases = new HashMap<>();
    String id = "";
    for (String line : index().split("\n", -1)) {
      if (line.startsWith("\t")) {
        String[] fields = line.split("\t", 4);
        Trigger trigger = new Trigger(id, Trigger.Kind.valueOf(fields[1]), fields[3]);
        Phrase phrase =
            phrases.computeIfAbsent(
                line, _ -> new Phrase(fields[3], trigger.kind().use(), Anchor.parse(fields[2])));
        triggers.computeIfAbsent(phrase, _ -> new ArrayList<>()).add(trigger);
      } else if (!line.isEmpty()) {
        id = line.substring(line.indexOf('/') + 1);
        if (components.put(id, line.substring(0, line.indexOf('/'))) != null) {
          throw new IllegalStateException("two rules have the id " + id);
        }
      }
    }
  }

  private Catalogue(Catalogue whole, String left) {
    components.putAll(whole.components);
    loaded.putAll(whole.loaded);
    whole.triggers.forEach(
        (phrase, its) ->
            triggers.put(phrase, its.stream().filter(one -> !one.rule().equals(left)).toList()));
    hidden = left;
  }

  public static Catalogue builtIn() {
    return BUILT_IN;
  }

  /** As it would be if nobody had written that rule. It shows what weft sees without one. */
  public Catalogue without(String id) {
    return new Catalogue(this, id);
  }

  /** In the order of their components. */
  public Set<String> ids() {
    return components.keySet();
  }

  public List<Rule> rules() {
    return ids().stream().map(this::rule).toList();
  }

  /** The rule with that id, or else those that have the word in their id, component or title. */
  public List<Rule> search(String word) {
    if (components.containsKey(word)) {
      return List.of(rule(word));
    }
    String wanted = word.toLowerCase(Locale.ROOT);
    return rules().stream()
        .filter(
            rule ->
                String.join(" ", rule.id(), rule.component(), rule.title())
                    .toLowerCase(Locale.ROOT)
                    .contains(wanted))
        .toList();
  }

  public Rule rule(String id) {
    return loaded.computeIfAbsent(id, this::load);
  }

  /** All that the rules need the scanner to look for. */
  public List<Phrase> phrases() {
    List<Phrase> phrases = new ArrayList<>(triggers.keySet());
    phrases.addAll(TroublePhrases.phrases());
    phrases.addAll(OutputEnd.phrases());
    return phrases;
  }

  /** The rule for a death by that signal. */
  Optional<Rule> ruleFor(Signal signal) {
    return components.entrySet().stream()
        .filter(entry -> entry.getValue().equals("ending") && !entry.getKey().equals(hidden))
        .map(entry -> rule(entry.getKey()))
        .filter(rule -> rule.signals().contains(signal))
        .findFirst();
  }

  List<Trigger> triggersOf(Phrase phrase) {
    return triggers.getOrDefault(phrase, List.of());
  }

  private Rule load(String id) {
    String component = components.get(id);
    if (component == null) {
      throw new IllegalStateException("no rule has the id " + id);
    }
    try (InputStream in = resource(component + "/" + id + ".yaml")) {
      return RuleFile.read(component, id, in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String index() {
    try (InputStream in = resource("index.tsv")) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static InputStream resource(String name) throws IOException {
    InputStream in = Catalogue.class.getResourceAsStream("/rules/" + name);
    if (in == null) {
      throw new IOException("the catalogue lacks " + name);
    }
    return in;
  }
}
