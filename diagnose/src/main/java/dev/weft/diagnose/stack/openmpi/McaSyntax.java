package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.SettingsFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Open MPI's parameter files: {@code name = value}, or options as on a command line. A value is all
 * the rest of its line, with any quotes, comment and carriage return.
 */
public final class McaSyntax implements SettingsFile.Syntax {
  private static final Pattern ENTRY = Pattern.compile("(?s)([\\w.-]++)[ \\t]*+=(.*)");

  @Override
  public List<Setting> read(List<Line> lines, Setting.Origin origin) {
    List<Setting> settings = new ArrayList<>();
    boolean inComment = false;
    for (Line line : lines) {
      String text = line.text().stripLeading();
      Matcher entry = ENTRY.matcher(text.replace("\r", SettingsFile.RETURN));
      if (inComment || text.startsWith("/*")) {
        inComment = !text.contains("*/");
      } else if (text.startsWith("-")) {
        options(text)
            .forEach(
                (name, value) ->
                    settings.add(new Setting(name, value, strength(name, origin), line.quote())));
      } else if (entry.matches()) {
        Evidence source = new Evidence(line.source(), line.number(), entry.group().strip());
        settings.add(
            new Setting(Mca.PREFIX + entry.group(1), entry.group(2).strip(), origin, source));
      }
    }
    return settings;
  }

  /** The parameters of a tune file yield to the environment, but its {@code -x} does not. */
  private static Setting.Origin strength(String name, Setting.Origin ofFile) {
    boolean exported = ofFile == Setting.Origin.TUNE_FILE && !name.startsWith(Mca.PREFIX);
    return exported ? Setting.Origin.COMMAND_LINE : ofFile;
  }

  /** Open MPI, too, goes on past a line that it cannot read. */
  private static Map<String, String> options(String line) {
    try {
      return TypedSettings.parse(line).variables();
    } catch (IllegalArgumentException unreadable) {
      return Map.of();
    }
  }
}
