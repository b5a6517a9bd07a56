package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.HostSettings;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Faults;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.Situation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds values in files that take in more of their line than their author meant. */
final class StrayText {
  private static final Pattern COMMENT = Pattern.compile("\\s#");

  private StrayText() {}

  static List<Sighting> in(Situation situation) {
    return situation.settings().stream()
        .filter(one -> Situation.isInFile(one) && HostSettings.bearsOnTransport(one.name()))
        .flatMap(one -> in(one).stream())
        .toList();
  }

  private static Optional<Sighting> in(Setting setting) {
    String value = setting.value();
    String line = value.split(Pattern.quote(SettingsFile.RETURN), 2)[0];
    String spaced = line.replace('\u00a0', ' ').strip();
    String bare = COMMENT.split(spaced, 2)[0].strip();
    String meant = bare.replaceFirst("^([\"'])(.*)\\1$", "$2");
    // What follows a number is ignored.
    if (meant.equals(value) || bare.matches("-?\\d+[kKmMgG]?")) {
      return Optional.empty();
    }
    String stray =
        !line.equals(value)
            ? "carriage return"
            : !spaced.equals(value)
                ? "non-breaking space"
                : !bare.equals(value) ? "comment" : "quotes";
    return Optional.of(
        Faults.about(Faults.MALFORMED, setting)
            .with("fault", "the value takes in the " + stray)
            .fixedBy(
                Fix.advice("Remove the " + stray + " in " + setting.source().source() + "."),
                Fix.export("Or override the file.", Map.of(setting.name(), meant))));
  }
}
