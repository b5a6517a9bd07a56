package dev.weft.cli.view;

import dev.weft.cluster.scheduler.JobRecord;
import dev.weft.diagnose.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the scheduler said of a job, as the JSON field {@code job} and beneath the findings. */
public record JobView(
    String scheduler,
    String id,
    String state,
    @Nullable String status,
    @Nullable String memoryUsed,
    @Nullable String memoryRequested,
    List<String> outputs) {
  public static JobView of(JobRecord job) {
    return new JobView(
        job.scheduler(),
        job.id(),
        job.state(),
        job.status(),
        job.memoryUsed(),
        job.memoryRequested(),
        job.outputs().stream().map(Path::toString).toList());
  }

  public void show(Report report, TerminalText page) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            scheduler, "job " + id + ", " + state + (status == null ? "" : ", status " + status)));
    if (memoryUsed != null) {
      String asked = memoryRequested == null ? "" : "; " + memoryRequested + " requested";
      rows.add(List.of("Memory", memoryUsed + " at most" + asked));
    }
    ReportView view = new ReportView(page);
    view.findings(report);
    view.context(report, rows);
  }
}
