package dev.weft.cluster.scheduler;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a Slurm job's output went: as the controller says, or else as sbatch's command line and the
 * script's directives asked.
 *
 * @param job by the names of sacct's columns
 */
record SlurmOutputs(Map<String, String> job, String script) {
  private static final Pattern PLACE = Pattern.compile("%(\\d{0,2})([%AajJux])");

  List<Path> paths() {
    boolean inArray = field("JobID").contains("_");
    String out =
        named("StdOut", "o", "output").orElse(inArray ? "slurm-%A_%a.out" : "slurm-%j.out");
    return Stream.concat(Stream.of(out), named("StdErr", "e", "error").stream())
        .map(name -> PLACE.matcher(name).replaceAll(place -> Matcher.quoteReplacement(fill(place))))
        .filter(name -> !name.equals("/dev/null"))
        .map(name -> Path.of(field("WorkDir")).resolve(name).normalize())
        .distinct()
        .toList();
  }

  private Optional<String> named(String field, String letter, String word) {
    if (!field(field).isEmpty()) {
      return Optional.of(field(field));
    }
    String directives =
        script.lines().filter(line -> line.startsWith("#SBATCH")).collect(Collectors.joining(" "));
    Pattern option =
        Pattern.compile(
            "\\s(?:-" + letter + "\\s*|--" + word + "[=\\s]\\s*)(?:\"([^\"]+)\"|'([^']+)'|(\\S+))");
    // The command line counts for more than the script. What follows the script is its own.
    return Stream.of(
            field("SubmitLine")
                .replaceFirst("\\s(?:--wrap\\b|\\S+\\.(?:sh|slurm|sbatch)\\b).*", ""),
            directives)
        .flatMap(text -> option.matcher(text).results().reduce((_, last) -> last).stream())
        .map(found -> found.group(found.start(1) >= 0 ? 1 : found.start(2) >= 0 ? 2 : 3))
        .findFirst();
  }

  private String fill(MatchResult place) {
    String[] arrayAndTask = field("JobID").split("_", 2);
    String value =
        switch (place.group(2)) {
          case "A" -> arrayAndTask[0];
          case "a" -> arrayAndTask.length > 1 ? arrayAndTask[1] : "4294967294";
          case "j", "J" -> field("JobIDRaw");
          case "u" -> job.getOrDefault("User", field("UserId").replaceFirst("\\(.*", ""));
          case "x" -> field("JobName");
          default -> "%";
        };
    int width =
        place.group(1).isEmpty() || !value.matches("\\d+") ? 0 : Integer.parseInt(place.group(1));
    return "0".repeat(Math.max(0, width - value.length())) + value;
  }

  private String field(String name) {
    return job.getOrDefault(name, "");
  }
}
