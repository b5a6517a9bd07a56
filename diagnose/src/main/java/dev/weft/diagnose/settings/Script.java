package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.launch.LauncherArgument;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.ShellWords;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The settings and the job's size in scripts, terminal sessions and dumps of the environment. */
final class Script {
  /** What stands before {@code NAME=value} where a library lists its settings. */
  private static final List<String> DUMPS = List.of("MPI startup(): ", "env variable");

  /** A longer value is not filled in, or a variable that doubles itself would fill the memory. */
  private static final int LONGEST_VALUE = 1000;

  private static final Pattern SPACED = Pattern.compile("([A-Z]\\w+)\\s+[=:]\\s+(\\S+)");
  private static final Pattern REFERENCE = Pattern.compile("\\$(?:(\\w+)|\\{(\\w+)\\})");

  private final List<Setting> settings = new ArrayList<>();
  private final List<IneffectiveSetting> ineffective = new ArrayList<>();
  private final ResourceRequest reservation = new ResourceRequest();
  private final JobSize size = new JobSize(reservation);
  private final List<LauncherOption> mpirunOptions = MpiStacks.options();
  private final Map<String, String> values = new HashMap<>();
  private final Map<String, Setting> unexported = new LinkedHashMap<>();
  private final Set<String> exported = new HashSet<>();
  private boolean inScript;
  private boolean exportsAll;

  private Script() {}

  static Script read(List<Line> lines) {
    Script script = new Script();
    ShellStatement.in(lines).forEach(script::take);
    return script;
  }

  List<Setting> settings() {
    return settings;
  }

  List<IneffectiveSetting> ineffective() {
    return ineffective;
  }

  JobSize size() {
    return size;
  }

  private void take(ShellStatement statement) {
    String text = statement.text();
    Evidence source = statement.source();
    if (text.startsWith("#")) {
      inScript |= reservation.directive(text, source) || text.startsWith("#!");
      if (!inScript && text.startsWith("# ")) {
        // Outside a script, this is root's prompt.
        launch(text.substring(2), source);
      }
    } else if (!dump(text, source) && !isAdvice(statement)) {
      String expanded = expand(text);
      ShellWords.split(expanded, true).commands().forEach(words -> command(words, source));
      launch(expanded, source);
    }
  }

  /** A message that recommends a setting sets it off below a colon. */
  private static boolean isAdvice(ShellStatement statement) {
    return statement.indented()
        && statement.before().matches("(?i).*\\b(use|try|set|setting|add|e\\.g\\.|example)\\b.*:")
        && !statement.before().matches("(?i).*\\b(I|we|my|our)\\b.*");
  }

  private boolean dump(String text, Evidence source) {
    for (String lead : DUMPS) {
      int start = text.indexOf(lead);
      if (start >= 0) {
        for (String word : text.substring(start + lead.length()).split(" ", -1)) {
          Optional<Map.Entry<String, String>> assignment = LauncherArgument.assignment(word);
          if (assignment.isPresent()) {
            export(assignment.get().getKey(), assignment.get().getValue(), source);
          } else if (lead.endsWith(" ")) {
            break;
          }
        }
        return true;
      }
    }
    Matcher spaced = SPACED.matcher(text);
    if (!inScript && spaced.matches()) {
      export(spaced.group(1), spaced.group(2), source);
      return true;
    }
    Optional<Map.Entry<String, String>> bare = LauncherArgument.assignment(text);
    if (!inScript && bare.isPresent() && text.contains(";") && !text.contains(" ")) {
      // The output of env is not quoted: FI_PROVIDER=tcp;ofi_rxm.
      export(bare.get().getKey(), bare.get().getValue().replaceAll("^['\"]|['\";]+$", ""), source);
      return true;
    }
    return false;
  }

  private void command(List<String> words, Evidence source) {
    List<String> rest = words.subList(1, words.size());
    switch (words.getFirst()) {
      case "export", "declare" -> exports(rest, source);
      case "setenv" -> {
        if (rest.size() == 2) {
          export(rest.get(0), rest.get(1), source);
        }
      }
      case "unset", "unsetenv" -> {
        settings.removeIf(
            one -> one.origin() == Setting.Origin.ENVIRONMENT && rest.contains(one.name()));
        rest.forEach(values::remove);
      }
      case "set" -> exportsAll |= rest.contains("-a") || rest.contains("allexport");
      default -> assignments(words, source);
    }
  }

  private void exports(List<String> words, Evidence source) {
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      String next = i + 1 < words.size() ? words.get(i + 1) : "";
      LauncherArgument.assignment(word)
          .ifPresent(one -> export(one.getKey(), one.getValue(), source));
      if (word.startsWith("$")) {
        LauncherArgument.assignment(word.substring(1))
            .ifPresent(
                one ->
                    ineffective(
                        IneffectiveSetting.Kind.DOLLAR, one.getKey(), one.getValue(), source));
      } else if (next.startsWith("=")) {
        String value = next.length() > 1 ? next.substring(1) : words.getLast();
        ineffective(IneffectiveSetting.Kind.SPACES, word, value, source);
      } else if (LauncherArgument.isName(word)) {
        exported.add(word);
        Optional.ofNullable(unexported.remove(word)).ifPresent(settings::add);
      }
    }
  }

  /** Assignments on their own, or before a program. Prose goes on with no path or option. */
  private void assignments(List<String> words, Evidence source) {
    List<Map.Entry<String, String>> leading =
        words.stream()
            .dropWhile("env"::equals)
            .map(LauncherArgument::assignment)
            .takeWhile(Optional::isPresent)
            .flatMap(Optional::stream)
            .toList();
    boolean alone = leading.size() == words.size();
    if (!alone
        && words.stream()
            .skip(leading.size())
            .noneMatch(word -> word.matches("\\.?/.*|-\\w.*|--\\w.*"))) {
      return;
    }
    for (Map.Entry<String, String> one : leading) {
      if (alone && inScript && !exportsAll && !exported.contains(one.getKey())) {
        values.put(one.getKey(), one.getValue());
        unexported.put(
            one.getKey(),
            new Setting(one.getKey(), one.getValue(), Setting.Origin.ENVIRONMENT, source));
      } else {
        export(one.getKey(), one.getValue(), source);
      }
    }
  }

  private void launch(String text, Evidence source) {
    // What stands before the launcher's name has been read as an assignment already.
    Set<Setting> read =
        settings.reversed().stream()
            .takeWhile(one -> one.source().equals(source))
            .collect(Collectors.toCollection(HashSet::new));
    for (CommandLine line : CommandLine.in(text, mpirunOptions, source)) {
      line.settings().stream().filter(read::add).forEach(settings::add);
      size.add(line);
      line.passedOn().forEach(unexported::remove);
      unexported
          .values()
          .forEach(
              one ->
                  ineffective(
                      IneffectiveSetting.Kind.NOT_EXPORTED, one.name(), one.value(), one.source()));
      unexported.clear();
      // What follows a script's last command in a paste is its output.
      exportsAll = true;
    }
  }

  private void export(String name, String value, Evidence source) {
    values.put(name, value);
    exported.add(name);
    unexported.remove(name);
    reservation.variable(name, value, source);
    if (name.indexOf('_') > 0) {
      settings.add(new Setting(name, value, Setting.Origin.ENVIRONMENT, source));
    }
  }

  private void ineffective(
      IneffectiveSetting.Kind kind, String name, String value, Evidence source) {
    if (MpiVariables.isMpiVariable(name)) {
      ineffective.add(new IneffectiveSetting(kind, name, value, source));
    }
  }

  /** Fills in the variables that the text itself has set. One that is read was meant as a local. */
  private String expand(String text) {
    if (text.indexOf('$') < 0) {
      return text;
    }
    StringBuilder expanded = new StringBuilder();
    Matcher found = REFERENCE.matcher(text);
    while (expanded.length() < ShellStatement.LONGEST && found.find()) {
      String name = Objects.requireNonNullElse(found.group(1), found.group(2));
      String value = values.get(name);
      if (value != null && !text.startsWith("=", found.end()) && value.length() <= LONGEST_VALUE) {
        unexported.remove(name);
        found.appendReplacement(expanded, Matcher.quoteReplacement(value));
      }
    }
    return found.appendTail(expanded).toString();
  }
}
