package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.stack.SettingsFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The INI syntax of {@code ucx.conf}. Only a semicolon starts a comment after a value. */
public final class UcxConf implements SettingsFile.Syntax {
  private static final Pattern ENTRY = Pattern.compile("(?s)(\\w[\\w ]*+)\\s*+[=:](.*)");
  private static final Pattern COMMENT = Pattern.compile("\\s;");

  @Override
  public List<Setting> read(List<Line> lines, Setting.Origin origin) {
    List<Setting> settings = new ArrayList<>();
    boolean conditional = false;
    for (Line line : lines) {
      String text = line.text().strip();
      Matcher entry = ENTRY.matcher(text);
      if (text.startsWith("[")) {
        conditional = false;
      } else if (entry.matches()) {
        String name = entry.group(1).strip();
        // A key such as "CPU model" ties the rest of its section to certain hardware.
        conditional |= name.contains(" ");
        if (!conditional) {
          String value = COMMENT.split(entry.group(2), 2)[0].strip();
          settings.add(new Setting(name, value, origin, line.quote()));
        }
      }
    }
    return settings;
  }
}
