package dev.weft.diagnose.stack;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The kinds of fault that every MPI's settings can have. Each is a rule in {@code rules/settings}.
 */
public final class SettingFaults {
  public static final String MALFORMED = "setting-malformed";
  public static final String CONTRADICTORY = "settings-contradict";
  public static final String NO_COMPONENT = "setting-no-such-component";

  private SettingFaults() {}

  public static Detection about(String rule, Setting setting) {
    return Detection.of(rule, setting.source())
        .with("name", setting.name())
        .with("value", setting.value());
  }

  /** A variable that a release, such as "Intel MPI 2019", no longer reads. */
  public static Detection removed(Setting setting, String release) {
    return about("setting-removed", setting).with("release", release);
  }

  public static Detection renamed(Setting setting, String release, String successor, String value) {
    return removed(setting, release)
        .fixedBy(Fix.export("Use its successor.", Map.of(successor, value)));
  }

  public static Detection malformed(Setting setting, String fault, String corrected) {
    return about(MALFORMED, setting)
        .with("fault", fault)
        .fixedBy(Fix.export("Correct the value.", Map.of(setting.name(), corrected)));
  }

  public static Detection contradiction(Setting one, Setting other, String effect, Fix fix) {
    return Detection.of(
            CONTRADICTORY,
            Stream.of(one.source(), other.source()).distinct().toArray(Evidence[]::new))
        .with("one", one.name().replaceFirst("^\\w+_MCA_", ""))
        .with("other", other.name().replaceFirst("^\\w+_MCA_", ""))
        .with("effect", effect)
        .fixedBy(fix);
  }

  /** The user's settings for a layer that carries no data. A site's defaults may well be idle. */
  public static List<Detection> idle(
      JobSetup setup, String layer, String carrier, List<String> names) {
    return names.stream()
        .flatMap(name -> setup.typed(name).stream())
        .map(
            one -> about("setting-layer-unused", one).with("layer", layer).with("carrier", carrier))
        .toList();
  }

  /** The launcher's interface, where nothing else puts the data on it too. */
  public static List<Detection> launcherOnly(JobSetup setup, Stack stack, String name) {
    Optional<Setting> setting = setup.typed(name);
    if (setting.isEmpty()) {
      return List.of();
    }
    String device = setting.get().value();
    boolean steered =
        setup.settings().stream()
            .anyMatch(other -> !other.name().equals(name) && other.value().equals(device));
    if (steered) {
      return List.of();
    }
    Via via = new Via(Medium.TCP, device);
    return List.of(
        about("setting-launcher-only", setting.get())
            .fixedBy(
                Remedy.toward(via, "To send the data over TCP on " + device + ":", stack, setup)
                    .stream()
                    .map(Remedy::asFix)
                    .toArray(Fix[]::new)));
  }

  /** A caret that does not lead a list, or a misspelt name in a list of what to use. */
  public static List<Detection> inList(JobSetup setup, String name, List<String> known) {
    Optional<Setting> setting = setup.setting(name);
    if (setting.isEmpty()) {
      return List.of();
    }
    NameList list = NameList.parse(setting.get().value());
    if (list.names().stream().anyMatch(one -> one.startsWith("^"))) {
      List<String> meant =
          list.names().stream()
              .filter(one -> list.excluding() || !one.startsWith("^"))
              .map(one -> one.replace("^", ""))
              .toList();
      return List.of(
          malformed(
              setting.get(),
              "^ may only lead the whole list",
              new NameList(list.excluding(), meant).toString()));
    }
    for (String word : list.excluding() ? List.<String>of() : list.names()) {
      Optional<String> meant =
          Spelling.meant(word.toLowerCase(Locale.ROOT), known).filter(_ -> !word.startsWith("\\"));
      if (meant.isPresent()) {
        return List.of(
            malformed(
                setting.get(),
                word + " is unknown (did you mean " + meant.get() + "?)",
                replacing(list, word, meant.get())));
      }
    }
    return List.of();
  }

  public static String replacing(NameList list, String wrong, String right) {
    List<String> names = list.names().stream().map(one -> one.equals(wrong) ? right : one).toList();
    return new NameList(list.excluding(), names).toString();
  }
}
