package dev.weft.cli;

import dev.weft.cli.view.ReportView;
import dev.weft.cli.view.ScalingView;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Placement;
import dev.weft.cluster.process.SignalRelay;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.run.Run;
import dev.weft.commands.run.ScalingSeries;
import dev.weft.commands.shared.record.RecordedJob;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.report.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** {@code profile --ranks}: one job after another, with the report saved after each. */
record ScalingSteps(LaunchMixin launch, JobMixin job, FormatMixin output) {
  private record Step(int ranks, Run run, RecordedJob recorded) {}

  int run(List<Integer> counts) throws IOException, InterruptedException {
    if (launch.hasRanks()) {
      throw new IllegalArgumentException("give -n or --ranks, not both");
    }
    if (counts.size() < 2) {
      throw new IllegalArgumentException(
          "--ranks needs two counts or more, as in 1,2,4,8; for one, use -n");
    }
    // What is wrong usage at any count shows before the first job.
    List<Step> steps = prepare(counts);
    if (launch.dryRun()) {
      return output.print(steps.stream().map(step -> step.recorded.command()).toList());
    }
    OutputFile destination = job.destination(launch, output);
    ScalingSeries series = new ScalingSeries(counts);
    for (Step step : steps) {
      FormatMixin.say("starting " + Wording.count(step.ranks, "rank"));
      Run.Profiled profiled =
          step.run.profileInSeries(step.recorded, job.program(), FormatMixin::say);
      series.add(step.ranks, profiled);
      Run.Result result = profiled.result();
      if (result.status() != 0 && !result.interrupted()) {
        JobMixin.tell(page -> new ReportView(page).afterJob(result.report()));
      }
      if (step.ranks != counts.getLast()) {
        saveDraft(series, destination);
        if (SignalRelay.interruption().isPresent()) {
          series.interrupt(SignalRelay.interruption().orElseThrow());
          break;
        }
      }
    }
    JobMixin.tell(page -> new ScalingView(page).afterJobs(series));
    return job.finish(
        new Run.Result(series.status(), series.report(), false),
        destination,
        series.run().orElse(null));
  }

  private List<Step> prepare(List<Integer> counts) {
    Function<Placement, LaunchOptions> placing = launch.placing(job.program(), true);
    List<Step> steps = new ArrayList<>();
    for (int ranks : counts) {
      Run run =
          new Run(
              placing.apply(new Placement(ranks, HostList.NONE)), job.program(), launch.dryRun());
      steps.add(new Step(ranks, run, run.profiled()));
    }
    return steps;
  }

  /** A full disk is no reason not to run the other counts. */
  private static void saveDraft(ScalingSeries series, OutputFile destination) {
    try {
      if (destination.takesDrafts() && series.run().isPresent()) {
        destination.write(
            ResultFile.json(series.report(), series.run().get()), OutputFile.Extent.PARTIAL);
      }
    } catch (IOException e) {
      FormatMixin.say(String.valueOf(e.getMessage()));
    }
  }
}
