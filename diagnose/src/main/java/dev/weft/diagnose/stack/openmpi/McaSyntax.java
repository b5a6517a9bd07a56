package dev.weft.diagnose.stack.openmpi;

import static java.util.stream.Collectors.joining;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.launch.SettingsText;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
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
  private static final Pattern EXPORT =
      Pattern.compile("(?<!\\S)--?x[ \\t]++(\\w++(?:=(?:\"[^\"]*+\"|'[^']*+'|\\S*+))?)(?!\\S)");

  @Override
  public List<Setting> read(List<Line> lines, Setting.Origin origin) {
    List<Setting> settings = new ArrayList<>();
    List<Line> exporting = new ArrayList<>();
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
        if (!exportedBy(line).isEmpty()) {
          exporting.add(line);
        }
      } else if (entry.matches()) {
        Evidence source = new Evidence(line.source(), line.number(), entry.group().strip());
        settings.add(
            new Setting(Mca.PREFIX + entry.group(1), entry.group(2).strip(), origin, source));
      }
    }
    if (!exporting.isEmpty() && origin != Setting.Origin.TUNE_FILE) {
      // As Open MPI does. The list also has what is no setting of the MPI, or only a name.
      String list =
          exporting.stream().flatMap(line -> exportedBy(line).stream()).collect(joining(";"));
      settings.add(new Setting(Forwarding.BEFORE_FIVE, list, origin, exporting.getFirst().quote()));
    }
    return settings;
  }

  /** What follows each {@code -x}: {@code NAME=value}, or a name alone. */
  private static List<String> exportedBy(Line line) {
    return EXPORT
        .matcher(line.text())
        .results()
        .map(found -> found.group(1).replaceFirst("=([\"'])(.*)\\1$", "=$2"))
        .toList();
  }

  /** The parameters of a tune file yield to the environment, but its {@code -x} does not. */
  private static Setting.Origin strength(String name, Setting.Origin ofFile) {
    boolean exported = ofFile == Setting.Origin.TUNE_FILE && !name.startsWith(Mca.PREFIX);
    return exported ? Setting.Origin.COMMAND_LINE : ofFile;
  }

  /** Open MPI, too, goes on past a line that it cannot read. */
  private static Map<String, String> options(String line) {
    try {
      return SettingsText.parse(line, Mpirun.OPTIONS).variables();
    } catch (IllegalArgumentException unreadable) {
      return Map.of();
    }
  }
}
