package dev.weft.diagnose.settings;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.SettingsFile;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds values in files that take in more of their line than their author meant. */
final class StrayText {
  private static final Pattern COMMENT = Pattern.compile("\\s#");

  private StrayText() {}

  static List<Detection> in(JobSetup setup) {
    return setup.settings().stream()
        .filter(one -> JobSetup.isInFile(one) && MpiStacks.bearsOnTransport(one.name()))
        .flatMap(one -> in(one).stream())
        .toList();
  }

  private static Optional<Detection> in(Setting setting) {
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
        SettingFaults.about(SettingFaults.MALFORMED, setting)
            .with("fault", "the value takes in the " + stray)
            .fixedBy(
                Fix.advice("Remove the " + stray + " in " + setting.source().source() + "."),
                Fix.export("Or override the file.", Map.of(setting.name(), meant))));
  }
}
