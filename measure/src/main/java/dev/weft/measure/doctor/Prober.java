package dev.weft.measure.doctor;

import dev.weft.cluster.job.Layout;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Stacks;
import dev.weft.measure.testbed.Layers;
import dev.weft.measure.testbed.RankJob;
import dev.weft.measure.testbed.Testbed;
import dev.weft.ranks.probe.Probe;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Launches the probe on a testbed, as it is or with other variables. */
final class Prober {
  private static final Duration SHORTEST_TRIAL = Duration.ofSeconds(20);

  private record Trial(Layout layout, Map<String, String> exported) {}

  private final Testbed bed;
  private final Map<Trial, ProbeRun> trials = new HashMap<>();
  private Duration trialLimit;

  Prober(Testbed bed) {
    this.bed = bed;
    this.trialLimit = bed.limit();
  }

  /** The probe under the user's settings. */
  RankJob job(Layout layout) {
    return job(layout, bed.settings(), Map.of(), bed.limit());
  }

  ProbeRun asItIs(Layout layout) {
    ProbeRun run = ProbeRun.of(job(layout).run(), layout);
    if (run.result().isPresent()) {
      // A wrong path often hangs, and a right one takes about as long as this one did.
      Duration ample = run.output().elapsed().multipliedBy(4);
      trialLimit =
          Collections.min(List.of(bed.limit(), Collections.max(List.of(SHORTEST_TRIAL, ample))));
    }
    return run;
  }

  /** The user's variables and these, in the form that makes them work with a plain mpirun. */
  Map<String, String> onTopOfUsers(Map<String, String> variables) {
    Map<String, String> all = new LinkedHashMap<>(bed.settings().variables());
    all.putAll(variables);
    return forExport(all);
  }

  Map<String, String> forExport(Map<String, String> variables) {
    return Stacks.forExport(variables, bed.facts());
  }

  /** The probe with these variables alone, merely exported, as the user would do it. */
  ProbeRun exporting(Map<String, String> exported, Layout layout) {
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

  private RankJob job(
      Layout layout, TypedSettings settings, Map<String, String> exported, Duration limit) {
    TypedSettings revealing =
        Layers.revealing(settings, bed.found(), layout.nodes() * layout.ranksPerHost());
    List<String> main = List.of(Probe.class.getName());
    return new RankJob(
        bed.site(), RankJob.plan(bed.site(), layout, revealing, exported, main), limit);
  }
}
