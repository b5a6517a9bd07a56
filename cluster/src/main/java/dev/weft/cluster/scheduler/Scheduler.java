package dev.weft.cluster.scheduler;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.ChildOutput;
import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.ThisHost;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Quote;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The scheduler's commands on this host. */
public final class Scheduler {
  /** The name of the step in which weft looks at a job. How that ends says nothing of the job. */
  public static final String ATTACH_STEP = "weft-attach";

  private static final Pattern JOB_ID = Pattern.compile("\\d[\\w.+@\\[\\]-]{0,200}");
  private static final Pattern STEP =
      Pattern.compile("(?m)^StepId=(\\S+) .* SrunHost:Pid=(\\S+):(\\d+)");

  private final Map<String, String> environment;
  private String complaint = "";

  private Scheduler(Map<String, String> environment) {
    this.environment = environment;
  }

  /** For {@code explain --job}. The message of the exception is one line for the user. */
  public static JobRecord lookUp(String id, Map<String, String> environment) throws IOException {
    return lookUp(id, environment, "--job", "name the job's files instead");
  }

  /**
   * The same for any command.
   *
   * @param asker the option or command that was given the id
   * @param instead what the user can do where the scheduler cannot help
   */
  public static JobRecord lookUp(
      String id, Map<String, String> environment, String asker, String instead) throws IOException {
    if (!JOB_ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          asker + " takes a job's id, such as 4242, 4242_7 or 4242.server, not " + Quote.of(id));
    }
    Scheduler scheduler = new Scheduler(environment);
    SearchPath path = SearchPath.of(environment);
    // Slurm can bring a qstat of its own, but only PBS names a server in the id.
    boolean slurm = path.find("scontrol").isPresent() && !id.matches(".*\\.\\p{Alpha}.*");
    if (!slurm && path.find("qstat").isEmpty()) {
      throw new IOException(asker + " needs Slurm's scontrol or PBS's qstat on PATH; " + instead);
    }
    Optional<JobRecord> job = slurm ? new Slurm(scheduler, id).job() : new Pbs(scheduler, id).job();
    return job.orElseThrow(
        () ->
            new IOException(
                "%s has no record of job %s%s; %s"
                    .formatted(slurm ? "Slurm" : "PBS", id, scheduler.complaint, instead)));
  }

  /** Slurm's step, as {@code 4242.0}, that an srun on this host has started. */
  public static Optional<String> stepOf(long srun, Map<String, String> environment) {
    return STEP.matcher(new Scheduler(environment).ask("scontrol", "--oneliner", "show", "step"))
        .results()
        .filter(step -> ThisHost.is(step.group(2)) && step.group(3).equals(Long.toString(srun)))
        .map(step -> step.group(1))
        .findFirst();
  }

  /** What the command prints, or nothing if it fails. The first failure's reason is kept. */
  String ask(String... words) {
    ChildOutput output = Child.capture(Command.of(words).with(environment), ChildLimits.TOOL);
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
