package dev.weft.cluster.scheduler;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.Limits;
import dev.weft.cluster.process.Output;
import dev.weft.cluster.process.SearchPath;
import dev.weft.diagnose.report.Quote;
import dev.weft.diagnose.stack.Command;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The scheduler's commands on this host. */
public final class Scheduler {
  private static final Pattern JOB_ID = Pattern.compile("\\d[\\w.+@\\[\\]-]{0,200}");

  private final Map<String, String> environment;
  private String complaint = "";

  private Scheduler(Map<String, String> environment) {
    this.environment = environment;
  }

  /** The message of the exception is one line for the user. */
  public static JobRecord lookUp(String id, Map<String, String> environment) throws IOException {
    if (!JOB_ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "--job takes a job's id, such as 4242, 4242_7 or 4242.server, not " + Quote.of(id));
    }
    Scheduler scheduler = new Scheduler(environment);
    SearchPath path = SearchPath.of(environment);
    // Slurm can bring a qstat of its own, but only PBS names a server in the id.
    boolean slurm = path.find("scontrol").isPresent() && !id.matches(".*\\.\\p{Alpha}.*");
    if (!slurm && path.find("qstat").isEmpty()) {
      throw new IOException(
          "--job needs Slurm's scontrol or PBS's qstat on PATH; name the job's files instead");
    }
    Optional<JobRecord> job = slurm ? new Slurm(scheduler, id).job() : new Pbs(scheduler, id).job();
    return job.orElseThrow(
        () ->
            new IOException(
                "%s has no record of job %s%s; name the job's files instead"
                    .formatted(slurm ? "Slurm" : "PBS", id, scheduler.complaint)));
  }

  /** What the command prints, or nothing if it fails. The first failure's reason is kept. */
  String ask(String... words) {
    Output output = Child.capture(Command.of(words).with(environment), Limits.TOOL);
    if (output.ending().succeeded()) {
      return output.out();
    }
    if (complaint.isEmpty()) {
      String said = output.err().strip().lines().reduce((_, last) -> last).orElse("");
      String reason = said.isEmpty() ? words[0] + " " + output.ending().describe() : said;
      complaint = " (" + reason.replaceAll("\\p{Cc}", " ") + ")";
    }
    return "";
  }

  static @Nullable Integer count(@Nullable String text) {
    return text != null && text.matches("[1-9]\\d{0,6}") ? Integer.valueOf(text) : null;
  }
}
