package dev.weft.commands.doctor;

import dev.weft.commands.shared.testbed.RankOutput;
import dev.weft.diagnose.probe.GpuExchange;
import dev.weft.diagnose.probe.GpuExchange.Outcome;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.report.Evidence;
import dev.weft.ranks.probe.GpuPresence;
import dev.weft.ranks.probe.GpuProbe;
import dev.weft.ranks.record.RankRecord;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a launch of the probe for GPU memory. */
final class GpuProbeRun {
  private static final Pattern FAULT =
      Pattern.compile("SIGSEGV|SIGBUS|Segmentation fault|Bad address");

  private GpuProbeRun() {}

  static GpuExchange read(RankOutput output) {
    List<RankRecord> missing = output.all(GpuPresence.MISSING);
    if (!missing.isEmpty()) {
      Evidence reason = Evidence.of("probe", missing.getFirst().text("reason"));
      return new GpuExchange(Outcome.UNTESTED, null, hostsOf(missing), reason);
    }
    List<RankRecord> ready = output.all(GpuPresence.FOUND);
    Optional<RunProblem> problem = output.problem();
    if (ready.size() < output.ranks()) {
      Evidence ending = problem.map(RunProblem::source).orElse(output.evidence(""));
      return new GpuExchange(Outcome.UNTESTED, null, output.hosts(), ending);
    }
    boolean aware = ready.stream().allMatch(rank -> rank.flag("aware"));
    List<RankRecord> sides = output.all(GpuProbe.EXCHANGE);
    List<RankRecord> wrong = sides.stream().filter(side -> !side.flag("intact")).toList();
    if (!wrong.isEmpty()) {
      String text = "rank " + wrong.getFirst().text("rank") + " got other bytes than were sent";
      return new GpuExchange(Outcome.CORRUPT, aware, hostsOf(wrong), Evidence.of("probe", text));
    }
    if (problem.isPresent()) {
      Evidence fault =
          output
              .text()
              .lines()
              .filter(FAULT.asPredicate())
              .findFirst()
              .map(line -> Evidence.of("probe", line.replaceFirst("^#", "").strip()))
              .orElse(problem.get().source());
      boolean hung = problem.get().kind() == RunProblem.Kind.HUNG;
      return new GpuExchange(hung ? Outcome.HUNG : Outcome.CRASHED, aware, hostsOf(ready), fault);
    }
    return sides.size() < 2
        ? new GpuExchange(
            Outcome.UNTESTED, aware, hostsOf(ready), Evidence.of("probe", "its results were lost"))
        : new GpuExchange(Outcome.INTACT, aware, hostsOf(sides), output.evidence(""));
  }

  private static List<String> hostsOf(List<RankRecord> records) {
    return records.stream().map(record -> record.text("host")).distinct().sorted().toList();
  }
}
