package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.log.Line;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A file of settings that may exist. */
public record SettingsFile(Path path, Setting.Origin origin, Syntax syntax) {
  /** How a value spells a carriage return, so that it can be seen and is not taken for a space. */
  public static final String RETURN = "\\r";

  /** How one library reads its files. What that library would skip or misread, so does this. */
  public interface Syntax {
    List<Setting> read(List<Line> lines, Setting.Origin origin);
  }

  /** Its settings, each with its line. As in C, a carriage return ends no line. */
  public List<Setting> parse(String content) {
    String[] texts = content.replaceFirst("^\uFEFF", "").split("\n", -1);
    return syntax.read(
        IntStream.range(0, texts.length)
            .mapToObj(i -> new Line(path.toString(), i + 1L, texts[i]))
            .toList(),
        origin);
  }
}
