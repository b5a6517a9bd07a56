package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.launch.LauncherArgument;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.SettingsText;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.registry.MpiStacks;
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
    SettingsText parsed = SettingsText.parse(text, MpiStacks.options());
    return new TypedSettings(parsed.variables(), parsed.flags());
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
      LauncherArgument.at(flags, at, MpiStacks.options())
          .filter(LauncherArgument::isComplete)
          .flatMap(LauncherArgument::assignment)
          .ifPresent(alias -> all.put(alias.getKey(), alias.getValue()));
    }
    return all;
  }

  /** The flags that no model follows: all but those that name files of settings. */
  public List<String> opaqueFlags() {
    List<String> opaque = new ArrayList<>();
    int next = 0;
    while (next < flags.size()) {
      Optional<LauncherArgument> files =
          LauncherArgument.at(flags, next, MpiStacks.options())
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
    return MpiVariables.settingsIn(variables, Setting.Origin.COMMAND_LINE, source);
  }
}
