package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.launch.LauncherArgument;
import dev.weft.diagnose.launch.ShellWords;
import dev.weft.diagnose.report.Evidence;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a job asks its scheduler for, in directives, variables and commands such as salloc. */
final class ResourceRequest {
  private static final Set<String> NODE_VARIABLES =
      Set.of("SLURM_JOB_NUM_NODES", "SLURM_NNODES", "PBS_NUM_NODES");
  private static final Set<String> RANK_VARIABLES =
      Set.of("SLURM_NTASKS", "SLURM_NPROCS", "PBS_NP", "LSB_DJOB_NUMPROC");

  private @Nullable NodeCount allocatedNodes;
  private @Nullable RankCount allocatedRanks;
  private @Nullable Integer allocatedPerNode;

  /** Reads a scheduler's directive, and says whether the line was one. */
  boolean directive(String text, Evidence source) {
    if (text.startsWith("#SBATCH")) {
      for (List<String> words : ShellWords.split(text.substring(1), false).commands()) {
        List<LauncherArgument> arguments =
            CommandLine.arguments(words.subList(1, words.size()), CommandLine.SLURM);
        add(new CommandLine(true, List.of(), arguments, source));
      }
    } else if (text.startsWith("#PBS")) {
      pbs(text, source);
    } else if (text.startsWith("#BSUB")) {
      RequestedSize.after("\\s-n\\s*", text)
          .ifPresent(ranks -> allocatedRanks = new RankCount(ranks, source));
      RequestedSize.after("ptile\\s*=\\s*", text).ifPresent(ranks -> allocatedPerNode = ranks);
      RequestedSize.after("(?:-nnodes\\s+|span\\[hosts\\s*=\\s*)", text)
          .ifPresent(nodes -> allocatedNodes = new NodeCount(nodes, source));
    } else {
      return false;
    }
    return true;
  }

  void variable(String name, String value, Evidence source) {
    if (NODE_VARIABLES.contains(name)) {
      RequestedSize.number(value).ifPresent(nodes -> allocatedNodes = new NodeCount(nodes, source));
    } else if (RANK_VARIABLES.contains(name)) {
      RequestedSize.number(value).ifPresent(ranks -> allocatedRanks = new RankCount(ranks, source));
    }
  }

  void add(CommandLine line) {
    RequestedSize.ranks(line)
        .ifPresent(ranks -> allocatedRanks = new RankCount(ranks, line.source()));
    RequestedSize.perNode(line).ifPresent(ranks -> allocatedPerNode = ranks);
    RequestedSize.asked(line)
        .or(() -> RequestedSize.named(line).filter(_ -> allocatedNodes == null))
        .ifPresent(nodes -> allocatedNodes = new NodeCount(nodes, line.source()));
  }

  Optional<RankCount> ranks() {
    return Optional.ofNullable(allocatedRanks);
  }

  Optional<NodeCount> nodes() {
    RankCount ranks = allocatedRanks;
    if (allocatedNodes != null
        || ranks == null
        || (allocatedPerNode == null && ranks.ranks() > 1)) {
      return Optional.ofNullable(allocatedNodes);
    }
    int each = Objects.requireNonNullElse(allocatedPerNode, 1);
    return Optional.of(new NodeCount(Math.ceilDiv(ranks.ranks(), each), ranks.source()));
  }

  /** {@code nodes=2:ppn=8}, or {@code select=1:mpiprocs=4+3:mpiprocs=8}. */
  private void pbs(String text, Evidence source) {
    Matcher request = Pattern.compile("\\b(?:select|nodes)=([^\\s,]+)").matcher(text);
    if (!request.find()) {
      return;
    }
    long nodes = 0;
    long ranks = 0;
    for (String chunk : request.group(1).split("\\+", -1)) {
      if (chunk.split(":", 2)[0].matches(".*[$<{].*")) {
        return;
      }
      int count = RequestedSize.number(chunk.split(":", 2)[0]).orElse(1);
      nodes += count;
      ranks += (long) count * RequestedSize.after("(?:mpiprocs|ppn)=", chunk).orElse(0);
    }
    allocatedNodes = new NodeCount(Math.clamp(nodes, 1, Integer.MAX_VALUE), source);
    if (ranks > 0) {
      allocatedRanks = new RankCount(Math.clamp(ranks, 1, Integer.MAX_VALUE), source);
    }
  }
}
