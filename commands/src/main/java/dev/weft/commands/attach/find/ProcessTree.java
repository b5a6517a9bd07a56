package dev.weft.commands.attach.find;

import static java.util.Objects.requireNonNullElse;

import dev.weft.commands.attach.stack.MemoryMapping;
import dev.weft.commands.shared.agent.HostAgent;
import dev.weft.commands.shared.usage.OwnProcess;
import dev.weft.ranks.traffic.KernelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The user's processes on this host. A rank's variables are also those of the scripts around it and
 * of its children, and under Slurm those of a launcher's daemons.
 */
public final class ProcessTree {
  private static final Pattern LAUNCHER = Pattern.compile("mpirun.*|mpiexec.*|orterun|prte(run)?");
  private static final Pattern DAEMON =
      Pattern.compile("srun|orted|prted|(hydra_)?(pmi|bstrap)_proxy|slurmstepd|palsd");
  private static final Pattern SHELL = Pattern.compile("(ba|da|k|z|t?c|fi)?sh");
  private static final Pattern MPI_LIBRARY = Pattern.compile("libmpi(ch)?[._].*");
  private static final List<String> SIZE =
      List.of(
          "WEFT_SIZE",
          "OMPI_COMM_WORLD_SIZE",
          "PMI_SIZE",
          "MV2_COMM_WORLD_SIZE",
          "SLURM_STEP_NUM_TASKS");

  private final Map<Integer, OwnProcess> processes = new TreeMap<>();
  private final Map<Integer, OwnProcess> parents = new HashMap<>();

  public ProcessTree() {
    OwnProcess.all().stream()
        .filter(one -> !isApart(one.folder()))
        .forEach(process -> processes.put(process.pid(), process));
    for (int pid : processes.keySet()) {
      ProcessHandle.of(pid)
          .flatMap(ProcessHandle::parent)
          .flatMap(parent -> process((int) parent.pid()))
          .ifPresent(parent -> parents.put(pid, parent));
    }
  }

  /** Whether a process has a network of its own. It is then on another host, for all counters. */
  public static boolean isApart(Path process) {
    try {
      return !Files.isSameFile(process.resolve("ns/net"), KernelFiles.SELF.resolve("ns/net"));
    } catch (IOException _) {
      return false;
    }
  }

  public Optional<OwnProcess> process(int pid) {
    return Optional.ofNullable(processes.get(pid));
  }

  /** The launches that a process is part of or has started, even with no rank on this host. */
  public Set<String> launchesOf(OwnProcess process) {
    List<OwnProcess> family =
        processes.values().stream().filter(one -> lineage(one).contains(process)).toList();
    Set<String> launches =
        family.stream()
            .filter(one -> !isWefts(one))
            .flatMap(one -> LaunchName.of(lineage(one)).stream())
            .collect(Collectors.toSet());
    return launches.isEmpty() && hasMpi(process) ? Set.of(alone(process)) : launches;
  }

  /** The mpirun that a process is, descends from, or has started. */
  public Optional<OwnProcess> launcherOf(OwnProcess process) {
    return Stream.concat(
            lineage(process).stream(),
            processes.values().stream().filter(one -> lineage(one).contains(process)))
        .filter(one -> LAUNCHER.matcher(program(one)).matches())
        .findFirst();
  }

  public List<FoundRank> ranks(RankSelector selection) {
    Set<Integer> aboveLaunchers =
        processes.values().stream()
            .filter(
                one ->
                    Stream.of(LAUNCHER, DAEMON).anyMatch(it -> it.matcher(program(one)).matches()))
            .flatMap(one -> lineage(one).stream().map(OwnProcess::pid))
            .collect(Collectors.toSet());
    Map<List<Object>, List<FoundRank>> claims = new HashMap<>();
    for (OwnProcess process : processes.values()) {
      Optional<FoundRank> claim = claim(process, selection);
      if (claim.isPresent()
          && (!aboveLaunchers.contains(process.pid()) || hasMpi(process))
          && !isWefts(process)) {
        claims
            .computeIfAbsent(
                List.of(claim.get().launch(), claim.get().rank()), _ -> new ArrayList<>())
            .add(claim.get());
      }
    }
    return claims.values().stream()
        .flatMap(this::ranksAmong)
        .sorted(Comparator.comparingInt(FoundRank::rank))
        .toList();
  }

  private Optional<FoundRank> claim(OwnProcess process, RankSelector selection) {
    Integer rank = process.rank();
    Optional<String> launch = rank == null ? Optional.empty() : LaunchName.of(lineage(process));
    if (rank == null || launch.isEmpty()) {
      return selection.holds(process, alone(process)) && hasMpi(process)
          ? Optional.of(new FoundRank(process, alone(process), 0, 1))
          : Optional.empty();
    }
    return launch
        .filter(name -> selection.holds(process, name))
        .map(
            name ->
                new FoundRank(process, name, rank, requireNonNullElse(process.number(SIZE), 0)));
  }

  /**
   * Of those that claim to be one rank, the outermost with an MPI library. Failing that, as where
   * MPI is linked in, the one that has computed most. A shell alone is somebody's terminal.
   */
  private Stream<FoundRank> ranksAmong(List<FoundRank> claims) {
    List<OwnProcess> withMpi =
        claims.stream().map(FoundRank::process).filter(ProcessTree::hasMpi).toList();
    if (!withMpi.isEmpty()) {
      return claims.stream()
          .filter(claim -> withMpi.contains(claim.process()))
          .filter(claim -> lineage(claim.process()).stream().skip(1).noneMatch(withMpi::contains));
    }
    return claims.stream()
        .filter(claim -> !SHELL.matcher(program(claim.process())).matches())
        .max(
            Comparator.comparingLong(ProcessTree::cpuMillis)
                .thenComparingInt(it -> it.process().pid()))
        .stream();
  }

  private static long cpuMillis(FoundRank claim) {
    return ProcessHandle.of(claim.process().pid())
        .flatMap(process -> process.info().totalCpuDuration())
        .map(time -> time.toMillis())
        .orElse(0L);
  }

  /**
   * This weft, the agents of any, and the tools that they run. A shell that ends by running weft
   * becomes it, so the job that this shell has started may descend from weft too.
   */
  private boolean isWefts(OwnProcess process) {
    List<OwnProcess> lineage = lineage(process);
    boolean ownTool =
        lineage.stream()
            .takeWhile(one -> !LAUNCHER.matcher(program(one)).matches())
            .anyMatch(one -> one.pid() == ProcessHandle.current().pid());
    return (ownTool && !hasMpi(process))
        || lineage.stream().anyMatch(one -> one.commandLine().contains(HostAgent.class.getName()));
  }

  /** The process, its parent, and so on. */
  private List<OwnProcess> lineage(OwnProcess process) {
    List<OwnProcess> lineage = new ArrayList<>();
    for (OwnProcess one = process; one != null && lineage.size() < processes.size(); ) {
      lineage.add(one);
      one = parents.get(one.pid());
    }
    return lineage;
  }

  /** For an MPI program that no launcher has started. */
  private static String alone(OwnProcess process) {
    return "process " + process.pid();
  }

  public static boolean hasMpi(OwnProcess process) {
    return MemoryMapping.of(process.folder()).stream()
        .anyMatch(mapping -> MPI_LIBRARY.matcher(mapping.fileName()).matches());
  }

  /** The name of the file that it runs; empty if it has ended. */
  public static String program(OwnProcess process) {
    try {
      return String.valueOf(Files.readSymbolicLink(process.folder().resolve("exe")).getFileName())
          .replace(" (deleted)", "");
    } catch (IOException _) {
      return "";
    }
  }
}
