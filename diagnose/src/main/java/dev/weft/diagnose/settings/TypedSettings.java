package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.stack.LauncherOption;
import dev.weft.diagnose.stack.Stacks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Settings as people type them: {@code FI_PROVIDER=psm3 --mca btl tcp,self --bind-to core}.
 *
 * @param variables in the order typed; {@code --mca btl} is {@code OMPI_MCA_btl}
 * @param flags the other words, which are for the launcher
 */
public record TypedSettings(Map<String, String> variables, List<String> flags) {
  public static final TypedSettings NONE = new TypedSettings(Map.of(), List.of());

  public TypedSettings {
    variables = Collections.unmodifiableMap(new LinkedHashMap<>(variables));
    flags = List.copyOf(flags);
  }

  /**
   * Reads the text.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static TypedSettings parse(String text) {
    // No shell reads this text, so a semicolon inside a word is part of it: tcp;ofi_rxm.
    ShellWords.Split split = ShellWords.split(text, false);
    if (!split.closed()) {
      throw new IllegalArgumentException("a quote is not closed in the settings: " + text);
    }
    List<String> words = split.commands().stream().flatMap(List::stream).toList();
    List<LauncherOption> table = Stacks.options();
    Map<String, String> variables = new LinkedHashMap<>();
    List<String> flags = new ArrayList<>();
    int next = 0;
    while (next < words.size()) {
      String word = words.get(next);
      Optional<Argument> argument = Argument.at(words, next, table);
      if (argument.isPresent() && !argument.get().isComplete()) {
        throw new IllegalArgumentException(word + " lacks a value in the settings: " + text);
      }
      List<String> taken = argument.map(Argument::words).orElse(List.of(word));
      Optional<Map.Entry<String, String>> assignment =
          argument.isEmpty()
              ? Argument.assignment(word)
              : argument.filter(found -> !found.option().isAlias()).flatMap(Argument::assignment);
      if (assignment.isPresent()) {
        if (!Argument.isName(assignment.get().getKey())) {
          throw new IllegalArgumentException(
              "'" + String.join(" ", taken) + "' names no parameter; write it like --mca btl tcp");
        }
        variables.put(assignment.get().getKey(), assignment.get().getValue());
      } else if (word.startsWith("-") || (next > 0 && words.get(next - 1).startsWith("-"))) {
        flags.addAll(taken);
      } else if (!word.equals("export")) {
        throw new IllegalArgumentException(
            "'" + word + "' is neither NAME=value nor a launcher's option, such as --mca btl tcp");
      }
      next += taken.size();
    }
    return new TypedSettings(variables, flags);
  }

  /** These settings, and later ones that replace them where both set a variable. */
  public TypedSettings and(TypedSettings later) {
    Map<String, String> all = new LinkedHashMap<>(variables);
    all.putAll(later.variables);
    return new TypedSettings(all, Stream.concat(flags.stream(), later.flags.stream()).toList());
  }

  /** An environment with these variables on top, and those that flags such as --tune stand for. */
  public Map<String, String> over(Map<String, String> environment) {
    Map<String, String> all = new LinkedHashMap<>(environment);
    all.putAll(variables);
    for (int at = 0; at < flags.size(); at++) {
      Argument.at(flags, at, Stacks.options())
          .filter(Argument::isComplete)
          .flatMap(Argument::assignment)
          .ifPresent(alias -> all.put(alias.getKey(), alias.getValue()));
    }
    return all;
  }

  /** The flags that no model follows: all but those that name files of settings. */
  public List<String> opaqueFlags() {
    List<String> opaque = new ArrayList<>();
    int next = 0;
    while (next < flags.size()) {
      Optional<Argument> files =
          Argument.at(flags, next, Stacks.options())
              .filter(found -> found.option().meaning() == LauncherOption.Meaning.FILES);
      if (files.isEmpty()) {
        opaque.add(flags.get(next));
      }
      next += files.map(found -> found.words().size()).orElse(1);
    }
    return opaque;
  }

  /** The variables as facts. The source is the option that they came by, such as {@code --with}. */
  public List<Setting> asFacts(String source) {
    return Stacks.settingsIn(variables, Setting.Origin.COMMAND_LINE, source);
  }
}
