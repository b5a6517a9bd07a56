package dev.weft.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What {@code scripts/fuzz} calls. Jazzer finds its two methods by their names. */
public final class JazzerEntry {
  private static Target target = Target.LOG;

  private JazzerEntry() {}

  /** Writes each target's seeds and dictionary into a folder, and prints the targets' names. */
  public static void main(String[] arguments) throws IOException {
    for (Target each : Target.values()) {
      Path folder = Path.of(arguments[0], each.toString());
      Path corpus = Files.createDirectories(folder.resolve("corpus"));
      List<String> seeds = Seeds.of(each);
      for (int i = 0; i < seeds.size(); i++) {
        Files.writeString(corpus.resolve("seed-" + i), seeds.get(i));
      }
      Files.write(folder.resolve("dictionary"), dictionary(seeds));
      System.out.println(each);
    }
  }

  /** Coverage cannot see into a regular expression, so the fuzzer is given the seeds' words. */
  private static List<String> dictionary(List<String> seeds) {
    HexFormat escaped = HexFormat.of().withPrefix("\\x");
    return Stream.concat(
            Seeds.EDGES.stream(), seeds.stream().flatMap(Pattern.compile("\\s+")::splitAsStream))
        .filter(word -> !word.isEmpty() && word.length() <= 40)
        .distinct()
        .map(word -> '"' + escaped.formatHex(word.getBytes(UTF_8)) + '"')
        .toList();
  }

  public static void fuzzerInitialize(String[] arguments) throws IOException {
    target = Target.named(arguments[0]);
    // Instrumenting the classes must not count against the first input's time limit.
    target.check(Seeds.of(target).getFirst().getBytes(UTF_8));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    target.check(input);
  }
}
