package dev.weft.cluster.scheduler;

import dev.weft.diagnose.report.HostNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One job in Slurm. The controller knows its files, but forgets the job minutes after its end. The
 * accounting keeps the steps and their memory, where the site has it.
 */
final class Slurm {
  /** The last may hold the bar that separates them. */
  private static final List<String> COLUMNS =
      List.of(
          "JobID",
          "JobIDRaw",
          "State",
          "ExitCode",
          "NNodes",
          "Elapsed",
          "Timelimit",
          "ReqMem",
          "MaxRSS",
          "User",
          "JobName",
          "WorkDir",
          "SubmitLine");

  private static final List<String> QUOTED =
      List.of("JobID", "State", "ExitCode", "Elapsed", "Timelimit", "ReqMem", "MaxRSS");

  /** The controller's names for those columns. */
  private static final Map<String, String> COLUMN_OF =
      Map.of(
          "JobId", "JobIDRaw",
          "JobState", "State",
          "NumNodes", "NNodes",
          "RunTime", "Elapsed",
          "TimeLimit", "Timelimit",
          "MinMemoryNode", "ReqMem");

  private static final Pattern FIELD =
      Pattern.compile("(?<=\\s|^)(?:(StdOut|StdErr|WorkDir|JobName)=(.*)|([A-Za-z]+)=(\\S*))");

  private static final Set<String> NOT_ENDED =
      Set.of(
          "PENDING",
          "CONFIGURING",
          "RUNNING",
          "COMPLETING",
          "SUSPENDED",
          "STOPPED",
          "REQUEUED",
          "RESIZING",
          "SIGNALING",
          "STAGE_OUT",
          "REQUEUE_HOLD",
          "REQUEUE_FED");

  private static final Set<String> FAILED_STEP = Set.of("FAILED", "OUT_OF_MEMORY", "NODE_FAIL");

  private final Scheduler scheduler;
  private final String id;

  Slurm(Scheduler scheduler, String id) {
    this.scheduler = scheduler;
    this.id = id;
  }

  Optional<JobRecord> job() throws IOException {
    List<Map<String, String>> shown = fromController();
    List<Map<String, String>> rows = fromAccounting();
    List<Map<String, String>> steps = rows.stream().filter(Slurm::isStep).toList();
    List<Map<String, String>> accounted = rows.stream().filter(row -> !isStep(row)).toList();
    boolean array =
        !id.contains("_")
            && (shown.stream().anyMatch(job -> job.containsKey("ArrayTaskId"))
                || accounted.stream().anyMatch(row -> row.getOrDefault("JobID", "").contains("_")));
    if (array && Math.max(shown.size(), accounted.size()) > 1) {
      throw new IOException(
          "job " + id + " is an array; name one of its tasks, as in " + id + "_1");
    }
    if (shown.isEmpty() && accounted.isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> job = new HashMap<>(Map.of("JobID", id));
    Stream.concat(accounted.stream().limit(1), shown.stream().limit(1)).forEach(job::putAll);
    steps.stream()
        .flatMap(step -> Stream.ofNullable(step.get("MaxRSS")))
        .max(Comparator.comparingDouble(Slurm::mebibytes))
        .ifPresent(most -> job.put("MaxRSS", most));
    job.remove("ReqMem", "0");

    String state = job.getOrDefault("State", "UNKNOWN");
    boolean ended = !NOT_ENDED.contains(state);
    Stream<Map<String, String>> failedSteps =
        steps.stream()
            .filter(step -> !Scheduler.ATTACH_STEP.equals(step.get("JobName")))
            .filter(step -> FAILED_STEP.contains(step.getOrDefault("State", "")))
            .filter(step -> !step.getOrDefault("JobID", "").matches(".*\\.(?:extern|batch)"));
    String script = script(!shown.isEmpty());
    return Optional.of(
        new JobRecord(
            "Slurm",
            id,
            state,
            ended,
            ended ? job.get("ExitCode") : null,
            job.get("MaxRSS"),
            job.get("ReqMem"),
            Scheduler.count(job.get("NNodes")),
            Stream.concat(failedSteps, Stream.of(job))
                .map(Slurm::line)
                .collect(Collectors.joining()),
            new SlurmOutputs(job, script).paths(),
            script.isBlank() ? null : script,
            allotment(job)));
  }

  private JobRecord.Allotment allotment(Map<String, String> job) {
    String nodes = "RUNNING".equals(job.get("State")) ? job.get("NodeList") : null;
    return new JobRecord.Allotment(
        job.getOrDefault("JobIDRaw", id),
        job.getOrDefault("UserId", "").replaceFirst("\\(.*", ""),
        nodes == null ? List.of() : HostNames.expand(nodes));
  }

  private List<Map<String, String>> fromController() {
    List<Map<String, String>> jobs = new ArrayList<>();
    for (String record :
        scheduler.ask("scontrol", "show", "job", id).split("(?m)(?=^JobId=)", -1)) {
      Map<String, String> job = new HashMap<>();
      FIELD
          .matcher(record)
          .results()
          .forEach(
              field -> {
                int name = field.start(1) >= 0 ? 1 : 3;
                String key = field.group(name);
                job.putIfAbsent(COLUMN_OF.getOrDefault(key, key), field.group(name + 1).strip());
              });
      if (job.containsKey("State")) {
        jobs.add(job);
      }
    }
    return jobs;
  }

  private List<Map<String, String>> fromAccounting() {
    List<Map<String, String>> rows = new ArrayList<>();
    // Before 21.08, Slurm has no SubmitLine.
    String table = table(COLUMNS);
    table = table.isEmpty() ? table(COLUMNS.subList(0, COLUMNS.size() - 1)) : table;
    for (String line : table.lines().toList()) {
      String[] cells = line.split("\\|", COLUMNS.size());
      Map<String, String> row = new LinkedHashMap<>();
      for (int i = 0; i < cells.length; i++) {
        if (!cells[i].isBlank()) {
          row.put(COLUMNS.get(i), cells[i]);
        }
      }
      row.computeIfPresent("State", (_, state) -> state.split(" ", 2)[0]); // CANCELLED by 1000
      if (row.containsKey("State")) {
        rows.add(row);
      }
    }
    return rows;
  }

  private String table(List<String> columns) {
    return scheduler.ask("sacct", "-nP", "--units=M", "-j", id, "-o", String.join(",", columns));
  }

  /** The accounting has it only where the site stores scripts, and puts a heading before it. */
  private String script(boolean fromController) {
    String text =
        fromController
            ? scheduler.ask("scontrol", "write", "batch_script", id, "-")
            : scheduler.ask("sacct", "--batch-script", "-j", id);
    return text.contains("#!") ? text.substring(text.indexOf("#!")) : "";
  }

  private static boolean isStep(Map<String, String> row) {
    return row.getOrDefault("JobID", "").contains(".");
  }

  private static double mebibytes(String size) {
    return size.matches("\\d+(?:\\.\\d+)?M?") ? Double.parseDouble(size.replace("M", "")) : 0;
  }

  private static String line(Map<String, String> row) {
    return QUOTED.stream()
        .filter(row::containsKey)
        .map(column -> column + "=" + row.get(column))
        .collect(Collectors.joining(" ", "", "\n"));
  }
}
