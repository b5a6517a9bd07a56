package dev.weft.commands.doctor;

import dev.weft.cluster.job.EngineChoice;
import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.commands.shared.testbed.ChosenComponents;
import dev.weft.commands.shared.testbed.RankJob;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.GpuPlatform;
import dev.weft.diagnose.probe.GpuExchange;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.ranks.probe.GpuProbe;
import dev.weft.ranks.probe.Probe;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Launches the probe on a testbed, as it is or with other variables. */
final class Prober {
  private static final Duration SHORTEST_TRIAL = Duration.ofSeconds(20);

  /** A driver that is not kept loaded takes seconds for each GPU. */
  private static final Duration GPU_START = Duration.ofSeconds(30);

  // A crash is one of the expected answers, and must leave no file behind.
  private static final List<String> NO_CORE =
      List.of("/bin/sh", "-c", "ulimit -c 0; exec \"$@\"", "weft");
  private static final List<String> GPU_PROBE =
      List.of("-XX:ErrorFile=/dev/null", "-XX:-CreateCoredumpOnCrash", GpuProbe.class.getName());

  private record Trial(JobLayout layout, Map<String, String> exported) {}

  private final Testbed bed;
  private final Map<Trial, ProbeRun> trials = new HashMap<>();
  private Duration trialLimit;

  Prober(Testbed bed) {
    this.bed = bed;
    this.trialLimit = bed.limit();
  }

  /** The probe under the user's settings. */
  RankJob job(JobLayout layout) {
    return job(layout, bed.settings(), Map.of(), bed.limit());
  }

  ProbeRun asItIs(JobLayout layout) {
    ProbeRun run = ProbeRun.of(job(layout).run(), layout);
    limitTrialsBy(run);
    return run;
  }

  /** A wrong path often hangs, and a right one takes no longer than this run did. */
  void limitTrialsBy(ProbeRun run) {
    if (run.result().isPresent()) {
      Duration ample = run.output().elapsed().multipliedBy(4);
      trialLimit =
          Collections.min(List.of(bed.limit(), Collections.max(List.of(SHORTEST_TRIAL, ample))));
    }
  }

  /** The user's variables and these, in the form that makes them work with a plain mpirun. */
  Map<String, String> onTopOfUsers(Map<String, String> variables) {
    Map<String, String> all = new LinkedHashMap<>(bed.settings().variables());
    all.putAll(variables);
    return forExport(all);
  }

  Map<String, String> forExport(Map<String, String> variables) {
    return MpiStacks.forExport(variables, bed.facts());
  }

  /** The probe with these variables alone, merely exported, as the user would do it. */
  ProbeRun exporting(Map<String, String> exported, JobLayout layout) {
    TypedSettings flags = new TypedSettings(Map.of(), bed.settings().flags());
    return trials.computeIfAbsent(
        new Trial(layout, exported),
        _ -> ProbeRun.of(job(layout, flags, exported, trialLimit).run(), layout));
  }

  /** The probe with these variables over all others, also those of the user's launch line. */
  ProbeRun steered(Map<String, String> variables) {
    TypedSettings settings = bed.settings().and(new TypedSettings(variables, List.of()));
    return ProbeRun.of(job(bed.layout(), settings, Map.of(), SHORTEST_TRIAL).run(), bed.layout());
  }

  /** The probe for GPU memory under the user's settings; empty where no host has CUDA. */
  Optional<GpuExchange> onGpus() {
    return onGpus(bed.settings(), Map.of());
  }

  /** As {@link #exporting}, for GPU memory. */
  Optional<GpuExchange> onGpusExporting(Map<String, String> exported) {
    return onGpus(new TypedSettings(Map.of(), bed.settings().flags()), exported);
  }

  private Optional<GpuExchange> onGpus(TypedSettings settings, Map<String, String> exported) {
    boolean hasCuda =
        bed.found().hosts().stream()
            .flatMap(host -> host.all(GpuDriver.class).stream())
            .anyMatch(driver -> driver.platform() == GpuPlatform.CUDA);
    if (!hasCuda || bed.site().engine() != EngineChoice.NATIVE) {
      return Optional.empty();
    }
    JobPlan usual = RankJob.plan(bed.site(), bed.layout(), settings, exported, GPU_PROBE);
    List<String> program = Stream.concat(NO_CORE.stream(), usual.program().stream()).toList();
    JobPlan plan = new JobPlan(bed.layout(), settings, exported, usual.allowances(), program);
    Duration limit = Collections.min(List.of(bed.limit(), trialLimit.plus(GPU_START)));
    return Optional.of(GpuProbeRun.read(new RankJob(bed.site(), plan, limit).run()));
  }

  private RankJob job(
      JobLayout layout, TypedSettings settings, Map<String, String> exported, Duration limit) {
    TypedSettings revealing =
        ChosenComponents.verboseVariables(
            settings, bed.found(), layout.nodes() * layout.ranksPerHost());
    List<String> main = List.of(Probe.class.getName());
    return new RankJob(
        bed.site(), RankJob.plan(bed.site(), layout, revealing, exported, main), limit);
  }
}
