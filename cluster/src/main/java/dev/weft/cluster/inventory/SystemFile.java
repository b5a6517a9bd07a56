package dev.weft.cluster.inventory;

import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.report.Evidence;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file or folder of the system that may not exist. In sysfs a read can also fail although the
 * file is there, so every answer is optional.
 *
 * @param root {@code /}, or a tree that stands in for it
 * @param name the absolute path as it is on a real host
 */
record SystemFile(Path root, String name) {
  private static final int LONGEST = 1 << 20;

  static SystemFile top(Path root) {
    return new SystemFile(root, "");
  }

  SystemFile at(String relative) {
    return new SystemFile(root, name + "/" + relative);
  }

  Path path() {
    return root.resolve(name.replaceFirst("^/+", ""));
  }

  String fileName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  boolean exists() {
    return Files.exists(path());
  }

  /** The content, or its first mebibyte. */
  Optional<String> content() {
    if (!Files.isRegularFile(path())) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(path())) {
      return Optional.of(new String(in.readNBytes(LONGEST), StandardCharsets.UTF_8));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /** Like {@link #content}, for a file of which a later line may undo an earlier one. */
  Optional<String> whole() {
    if (path().toFile().length() > LONGEST) {
      throw new IllegalArgumentException(name + ": " + TextInput.tooLarge(LONGEST));
    }
    return content();
  }

  /** The content without white space around it, unless that leaves nothing. */
  Optional<String> text() {
    return content().map(String::strip).filter(text -> !text.isEmpty());
  }

  /** The content as a decimal or {@code 0x} number. */
  Optional<Long> number() {
    return text()
        .filter(text -> text.matches("-?\\d{1,18}|0x\\p{XDigit}{1,15}"))
        .map(
            text ->
                text.startsWith("0x")
                    ? Long.parseLong(text.substring(2), 16)
                    : Long.parseLong(text));
  }

  Optional<Integer> integer() {
    return number().map(Long::intValue);
  }

  /** The value on the first line that reads {@code key: value} or {@code key=value}. */
  Optional<String> value(String key) {
    Matcher line =
        Pattern.compile("(?m)^" + Pattern.quote(key) + "[ \\t]*[:=][ \\t]*\"?([^\"\\n]+)")
            .matcher(content().orElse(""));
    return line.find() ? Optional.of(line.group(1).strip()) : Optional.empty();
  }

  /** The last name of what this symbolic link points to. */
  Optional<String> target() {
    try {
      return Optional.ofNullable(Files.readSymbolicLink(path()).getFileName()).map(Path::toString);
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /** The entries of this folder by name, where {@code mlx5_2} comes before {@code mlx5_10}. */
  List<SystemFile> children() {
    String[] names = path().toFile().list();
    return Arrays.stream(names == null ? new String[0] : names)
        .sorted(
            Comparator.comparing((String entry) -> entry.replaceFirst("\\d+$", ""))
                .thenComparingInt(String::length)
                .thenComparing(Comparator.naturalOrder()))
        .map(this::at)
        .toList();
  }

  Evidence quote() {
    return shows(text().orElse("cannot be read"));
  }

  Evidence shows(String what) {
    return Evidence.of(name, what);
  }
}
