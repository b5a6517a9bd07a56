package dev.weft.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Verdict;
import dev.weft.lab.Lab;
import dev.weft.lab.LabStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/**
 * Every error that the lab's Open MPIs can print from their help files, most of them with no rule.
 */
class HelpTopicsIT {
  private static final String RULER = "-".repeat(74) + "\n";
  private static final Pattern TOPIC =
      Pattern.compile("(?ms)^\\[([^\\]\\n]+)]\\s*$(.*?)(?=^\\[|\\z)");

  /**
   * Topics that a tool prints when asked for its manual, and those of PRRTE's and PMIx's options.
   */
  private static final Pattern MANUAL =
      Pattern.compile(
          "(?i).*/(?:.*(?:usage|version|help)|placement.*)"
              + "|help-(?:cli|p(?:rte|rted|rterun|run|term|alloc|attrs|ctrl|event|lookup|ps|query|sched"
              + "|mix-info|rte-info))\\.txt/[^:]*");

  @Test
  void noneIsCleanAndFewAreWithoutTheirDashes() throws IOException {
    Map<String, String> topics = errorTopics();
    List<String> framed = cleanOnes(topics, "step 1 of the solver\n" + RULER + "%s\n" + RULER);
    List<String> bare = cleanOnes(topics, "%s\n");
    System.out.printf(
        "Of %d topics, %d are clean with their dashes and %d without%n",
        topics.size(), framed.size(), bare.size());

    assertThat(topics).hasSizeGreaterThan(500);
    assertThat(framed).isEmpty();
    assertThat(bare).hasSizeLessThanOrEqualTo(topics.size() * 5 / 100);
  }

  private static List<String> cleanOnes(Map<String, String> topics, String form) {
    return topics.entrySet().stream()
        .filter(
            topic -> {
              var log = Logs.of("job.out", form.formatted(topic.getKey()));
              return Diagnosis.of(Facts.NONE, List.of(log), List.of()).verdict() == Verdict.CLEAN;
            })
        .map(Map.Entry::getValue)
        .toList();
  }

  /**
   * The name of each different text. One that is nothing but a placeholder has no words to judge.
   */
  private static Map<String, String> errorTopics() throws IOException {
    List.of(LabStack.OMPI3, LabStack.OMPI4, LabStack.OMPI5).forEach(LabStack::with);
    String files =
        Lab.here()
            .run("find /usr/share/openmpi $LAB_STACKS/ompi[35]/share -name 'help-*.txt' | sort")
            .out();
    Map<String, String> topics = new LinkedHashMap<>();
    for (Path file : files.lines().map(Path::of).toList()) {
      TOPIC
          .matcher(Files.readString(file, ISO_8859_1).replaceAll("(?m)^#.*\n", ""))
          .results()
          .forEach(
              topic -> {
                String name = file.getFileName() + "/" + topic.group(1);
                String text = topic.group(2).strip();
                if (!MANUAL.matcher(name).matches() && !text.replace("%s", "").isBlank()) {
                  topics.putIfAbsent(
                      text.replaceAll("%[-\\d.lz]*[dux]", "3").replace("%s", "abc"), name);
                }
              });
    }
    return topics;
  }
}
