package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.stack.GuardedPattern;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads which MPI ran, with which settings, on how many nodes and over which transport. */
public final class JobReader implements FactReader {
  private static final List<String> CUES =
      List.of(
          "mpirun -",
          "mpiexec -",
          "mpiexec.hydra -",
          "orterun -",
          "srun -",
          "salloc -",
          "#SBATCH",
          "#PBS",
          "#BSUB",
          "export",
          "setenv",
          "SLURM_JOB_NUM_NODES",
          "SLURM_NNODES",
          "PBS_NUM_NODES");

  @Override
  public List<String> cues() {
    Stream<GuardedPattern> guarded =
        MpiStacks.all().stream()
            .map(Stack::patterns)
            .flatMap(
                patterns ->
                    Stream.concat(
                        patterns.signatures().stream()
                            .filter(one -> one.certainty() == MpiIdentity.Certainty.STATED)
                            .map(StackPatterns.Signature::pattern),
                        patterns.routeLines().stream().map(StackPatterns.RouteLine::pattern)));
    Stream<String> variables =
        MpiStacks.parts().stream().flatMap(part -> part.variables().cues().stream());
    return Stream.of(CUES.stream(), variables, guarded.map(GuardedPattern::word))
        .flatMap(words -> words)
        .distinct()
        .toList();
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    Script script = Script.read(lines);
    MpiMentions mentions = new MpiMentions();
    DebugLines debug = new DebugLines();
    for (Line line : lines) {
      String lowerCase = line.text().toLowerCase(Locale.ROOT);
      mentions.read(line, lowerCase);
      debug.read(line, lowerCase);
    }
    List<Fact> facts = new ArrayList<>(mentions.claims(script.settings()));
    facts.addAll(script.settings());
    facts.addAll(script.ineffective());
    script.size().ranks().ifPresent(facts::add);
    Optional<NodeCount> nodes =
        Stream.of(script.size().nodes(), debug.nodes())
            .flatMap(Optional::stream)
            .max(Comparator.comparingInt(NodeCount::nodes));
    nodes.ifPresent(facts::add);
    debug.observed(nodes.map(NodeCount::nodes).orElse(0)).ifPresent(facts::add);
    return facts;
  }
}
