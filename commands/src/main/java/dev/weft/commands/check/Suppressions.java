package dev.weft.commands.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Quote;
import dev.weft.diagnose.report.Wording;
import dev.weft.diagnose.rules.Catalogue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Known findings to leave out. Each line of the file has a rule and a place. */
public final class Suppressions {
  public static final Suppressions NONE = new Suppressions("", List.of());

  private static final int MOST_BYTES = 1 << 20;
  private static final String RULE = "check-suppressed";

  /** Without these, a job that failed or went unchecked would look clean. */
  private static final Set<String> ALWAYS_SHOWN =
      Set.of(
          "check-deadlock",
          "check-timed-out",
          "check-cut-short",
          "check-aborted",
          "check-bad-argument",
          "check-message-truncated",
          "check-missing-finalize",
          "check-not-done",
          "check-incomplete",
          RULE);

  /** The function in the text of a {@code Location}. */
  private static final Pattern FUNCTION = Pattern.compile(":\\d+ \\((.+?)\\)| in (.+?) \\(");

  private record Line(long number, String rule, String place) {
    boolean covers(Detection detection) {
      return detection.rule().equals(rule) && names(detection).anyMatch(name -> fits(place, name));
    }
  }

  private final String file;
  private final List<Line> lines;

  private Suppressions(String file, List<Line> lines) {
    this.file = file;
    this.lines = lines;
  }

  /**
   * Reads the file.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Suppressions read(Path file) {
    byte[] bytes;
    try (InputStream in = TextInput.limited(TextInput.open(file), MOST_BYTES)) {
      bytes = in.readAllBytes();
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "--suppress: cannot read " + file + ": " + TextInput.reason(e), e);
    }
    List<Line> lines = new ArrayList<>();
    long number = 0;
    for (String text : new String(bytes, UTF_8).lines().toList()) {
      number++;
      String[] words = text.replaceFirst("(^|\\s)#.*", "").strip().split("\\s+", 2);
      if (words[0].isEmpty()) {
        continue;
      }
      String problem = problem(words);
      if (!problem.isEmpty()) {
        throw new IllegalArgumentException("%s:%d: %s".formatted(file, number, problem));
      }
      lines.add(new Line(number, words[0], words[1]));
    }
    return new Suppressions(file.toString(), lines);
  }

  private static String problem(String[] words) {
    String rule = words[0];
    if (!rule.startsWith("check-") || !Catalogue.builtIn().ids().contains(rule)) {
      return Quote.of(rule) + " is not a rule of --check; weft rules lists them";
    }
    if (ALWAYS_SHOWN.contains(rule)) {
      return rule + " tells how the job or the check ended, and cannot be suppressed";
    }
    return words.length == 1
        ? "a place must follow the rule: FILE, FILE:LINE, a function or *"
        : "";
  }

  /** The others, and one that counts those which were left out. */
  public List<Detection> apply(List<Detection> detections) {
    List<Detection> kept = new ArrayList<>();
    Map<Line, Integer> counts = new LinkedHashMap<>();
    for (Detection detection : detections) {
      lines.stream()
          .filter(line -> line.covers(detection))
          .findFirst()
          .ifPresentOrElse(line -> counts.merge(line, 1, Integer::sum), () -> kept.add(detection));
    }
    if (!counts.isEmpty()) {
      Evidence[] evidence =
          counts.entrySet().stream()
              .map(one -> evidence(one.getKey(), one.getValue()))
              .toArray(Evidence[]::new);
      kept.add(
          Detection.of(RULE, evidence).with("findings", findings(detections.size() - kept.size())));
    }
    return kept;
  }

  private Evidence evidence(Line line, int count) {
    return new Evidence(
        file, line.number(), "%s %s: %s".formatted(line.rule(), line.place(), findings(count)));
  }

  private static String findings(int count) {
    return Wording.count(count, "finding");
  }

  /** All that a finding's calls go by: files, files with lines, and functions. */
  private static Stream<String> names(Detection detection) {
    String texts =
        Stream.concat(
                detection.values().values().stream(),
                detection.evidence().stream().map(Evidence::text))
            .collect(joining("\n"));
    return Stream.concat(
        FUNCTION.matcher(texts).results().map(one -> one.group(one.group(1) == null ? 2 : 1)),
        detection.evidence().stream()
            .flatMap(
                one ->
                    Stream.of(
                        one.source().replaceFirst("\\+0x\\p{XDigit}+$", ""),
                        one.source() + (one.line() == null ? "" : ":" + one.line()))));
  }

  /** A star stands for any text, and folders before a file's name may be left out. */
  private static boolean fits(String place, String name) {
    String[] parts =
        (place.startsWith("/") || place.startsWith("*") ? place : "*/" + place).split("\\*", -1);
    String text = name.startsWith("/") ? name : "/" + name;
    int at = parts[0].length();
    for (int i = 1; i < parts.length - 1 && at >= 0; i++) {
      at = text.indexOf(parts[i], at);
      at += at < 0 ? 0 : parts[i].length();
    }
    String last = parts[parts.length - 1];
    return parts.length == 1
        ? text.equals(last)
        : text.startsWith(parts[0]) && at >= 0 && text.substring(at).endsWith(last);
  }
}
