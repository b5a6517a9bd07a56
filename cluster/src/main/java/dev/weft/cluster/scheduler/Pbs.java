package dev.weft.cluster.scheduler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One job in PBS Professional, OpenPBS or Torque, from {@code qstat -f}. */
final class Pbs {
  private static final Set<String> ENDED = Set.of("F", "C", "X");
  private static final int LONGEST_SCRIPT = 4 << 20;
  private static final Pattern FIELD = Pattern.compile("(?m)^ +([\\w.]+) = (.*)");
  private static final List<String> QUOTED =
      List.of(
          "job_state",
          "Exit_status",
          "resources_used.walltime",
          "Resource_List.walltime",
          "resources_used.mem",
          "Resource_List.mem");

  private final Scheduler scheduler;
  private final String id;
  private final Map<String, String> job = new HashMap<>();

  Pbs(Scheduler scheduler, String id) {
    this.scheduler = scheduler;
    this.id = id;
  }

  Optional<JobRecord> job() throws IOException {
    // PBS needs -x for a job that has ended; to Torque, that means XML.
    String text = scheduler.ask("qstat", "-f", id);
    text = text.isBlank() ? scheduler.ask("qstat", "-x", "-f", id) : text;
    FIELD
        .matcher(text.replace("\n\t", "")) // a long value goes on after a tab
        .results()
        .forEach(field -> job.putIfAbsent(field.group(1), field.group(2).strip()));
    Optional.ofNullable(job.get("exit_status"))
        .ifPresent(torques -> job.put("Exit_status", torques));
    String state = job.get("job_state");
    if (state == null) {
      return Optional.empty();
    }
    if (job.getOrDefault("array", "").equals("True")) {
      throw new IOException("job " + id + " is an array; name one of its subjobs");
    }
    return Optional.of(
        new JobRecord(
            "PBS",
            id,
            state,
            ENDED.contains(state),
            job.get("Exit_status"),
            job.get("resources_used.mem"),
            job.get("Resource_List.mem"),
            Scheduler.count(job.get("Resource_List.nodect")),
            account(ENDED.contains(state)),
            outputs(),
            script(),
            allotment(state)));
  }

  /** {@code exec_host} reads {@code n1/0*4+n2/0*4}, or in Torque {@code n1/0-3+n2/0-3}. */
  private JobRecord.Allotment allotment(String state) {
    String chunks = state.equals("R") ? job.getOrDefault("exec_host", "") : "";
    return new JobRecord.Allotment(
        id,
        job.getOrDefault("euser", job.getOrDefault("Job_Owner", "")).replaceFirst("@.*", ""),
        Stream.of(chunks.split("\\+", -1))
            .map(chunk -> chunk.replaceFirst("[/:].*", ""))
            .filter(host -> !host.isEmpty())
            .distinct()
            .toList());
  }

  private String account(boolean ended) {
    String fields =
        QUOTED.stream()
            .filter(job::containsKey)
            .map(name -> name + "=" + job.get(name))
            .collect(Collectors.joining(" "));
    String status = job.get("Exit_status");
    long limit = seconds("Resource_List.walltime");
    // The status of a job that met its limit differs between versions, and may be a mere signal.
    if (ended && !"0".equals(status) && limit > 0 && seconds("resources_used.walltime") >= limit) {
      return fields + " (the job exceeded its walltime limit)\n";
    }
    return fields + (ended && status == null ? " (the job was cancelled before it ran)\n" : "\n");
  }

  private long seconds(String field) {
    String time = job.getOrDefault(field, "");
    return time.matches("\\d{1,6}(?::\\d\\d){2}")
        ? Arrays.stream(time.split(":", -1))
            .mapToLong(Long::parseLong)
            .reduce(0, (a, b) -> 60 * a + b)
        : 0;
  }

  private List<Path> outputs() {
    String joined = job.getOrDefault("Join_Path", "n");
    return Stream.of(
            joined.equals("eo") ? "" : "Output_Path", joined.equals("oe") ? "" : "Error_Path")
        .flatMap(field -> Stream.ofNullable(job.get(field)))
        .map(place -> Path.of(place.replaceFirst("^[^/:]*:", "")))
        .filter(path -> !path.startsWith("/dev"))
        .toList();
  }

  /** PBS shows users no copy of the script, so this is the file as it is now. */
  private @Nullable String script() throws IOException {
    String arguments = job.getOrDefault("Submit_arguments", job.getOrDefault("submit_args", ""));
    String folder =
        job.getOrDefault("Variable_List", "").replaceFirst("^.*PBS_O_WORKDIR=([^,]*).*|.*", "$1");
    Path file = Path.of(folder).resolve(arguments.substring(arguments.lastIndexOf(' ') + 1));
    boolean readable =
        file.isAbsolute()
            && Files.isRegularFile(file)
            && Files.isReadable(file)
            && Files.size(file) <= LONGEST_SCRIPT;
    String text = readable ? new String(Files.readAllBytes(file), UTF_8) : "";
    return text.startsWith("#") ? text : null;
  }
}
