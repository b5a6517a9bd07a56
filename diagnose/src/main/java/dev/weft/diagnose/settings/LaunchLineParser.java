package dev.weft.diagnose.settings;

import static dev.weft.diagnose.launch.LauncherOption.Meaning.APPFILE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.OTHER;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.diagnose.launch.LauncherArgument;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.ShellWords;
import dev.weft.diagnose.log.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Tells a launcher's options from its programs. */
final class LaunchLineParser {
  private static final int LARGEST_APPFILE = 16 << 20;

  private final List<LauncherOption> table;
  private final boolean srun;
  private final Predicate<String> isProgram;

  LaunchLineParser(List<LauncherOption> table, boolean srun, Predicate<String> isProgram) {
    this.table = table;
    this.srun = srun;
    this.isProgram = isProgram;
  }

  /** The parts of the words after the launcher's name. */
  List<LaunchLine.Part> parts(List<String> words) {
    List<LaunchLine.Part> parts = split(words);
    List<LauncherArgument> first = parts.getFirst().options();
    for (LauncherArgument file : first) {
      if (file.option().meaning() == APPFILE) {
        List<String> all = new ArrayList<>();
        first.stream().filter(one -> !one.equals(file)).forEach(one -> all.addAll(one.words()));
        all.addAll(rowsOf(Path.of(file.values().getFirst())));
        return split(all);
      }
    }
    return parts;
  }

  private List<LaunchLine.Part> split(List<String> words) {
    List<LaunchLine.Part> parts = new ArrayList<>();
    for (int from = 0, at = 0; at <= words.size(); at++) {
      if (at == words.size() || words.get(at).equals(":")) {
        parts.add(part(words.subList(from, at)));
        from = at + 1;
      }
    }
    return parts;
  }

  LaunchLine.Part part(List<String> words) {
    List<LauncherArgument> options = new ArrayList<>();
    int at = 0;
    while (at < words.size() && words.get(at).startsWith("-")) {
      if (words.get(at).equals("--")) {
        at++;
        break;
      }
      options.add(optionAt(words, at));
      at += options.getLast().words().size();
    }
    return new LaunchLine.Part(options, words.subList(at, words.size()));
  }

  private LauncherArgument optionAt(List<String> words, int at) {
    String word = words.get(at);
    // srun takes a value right after its letter: -c4, -wnode1.
    Optional<LauncherArgument> joined =
        srun && word.matches("-\\w.+")
            ? LauncherArgument.at(List.of(word.substring(0, 2), word.substring(2)), 0, table)
                .map(found -> new LauncherArgument(found.option(), List.of(word), found.values()))
            : Optional.empty();
    LauncherArgument known = joined.or(() -> LauncherArgument.at(words, at, table)).orElse(null);
    if (known != null && !known.isComplete()) {
      throw new IllegalArgumentException(word + " lacks a value in the launch line");
    }
    if (known != null) {
      return known;
    }
    // Each release adds options. What follows one that the table lacks is its value, or the
    // program.
    boolean takesNext =
        !word.contains("=")
            && !word.equals(LaunchLine.MULTI_PROG)
            && at + 2 < words.size()
            && !words.get(at + 1).startsWith("-")
            && !isProgram.test(words.get(at + 1));
    List<String> taken = words.subList(at, at + (takesNext ? 2 : 1));
    String name = word.replaceFirst("^--?", "").split("=", 2)[0];
    return new LauncherArgument(new LauncherOption(OTHER, "", List.of(name)), taken, List.of(""));
  }

  private static List<String> rowsOf(Path file) {
    try (InputStream in = TextInput.limited(TextInput.open(file), LARGEST_APPFILE)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(row -> !row.isBlank() && !row.strip().startsWith("#"))
          .flatMap(row -> ShellWords.split(": " + row, false).commands().getFirst().stream())
          .skip(1)
          .toList();
    } catch (IOException e) {
      throw new IllegalArgumentException(file + ": " + TextInput.reason(e), e);
    }
  }
}
