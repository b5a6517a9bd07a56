package dev.weft.measure.usage;

import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a job's ranks among the user's own processes, by a variable in their environment. */
public final class MarkedProcesses {
  /** An MPI's own come first, since its launcher may itself be a task of Slurm's. */
  private static final List<String> RANK =
      List.of("OMPI_COMM_WORLD_RANK=", "PMI_RANK=", "PMIX_RANK=", "SLURM_PROCID=");

  /** The rank is the launcher's word, if that has one. */
  public record Found(int pid, @Nullable Integer rank) {}

  private MarkedProcesses() {}

  /** Those with {@code NAME=VALUE}, but for the scripts that have started another such. */
  public static List<Found> with(String variable) {
    List<Found> found = new ArrayList<>();
    int user = KernelFiles.owner(KernelFiles.SELF);
    for (Path process : KernelFiles.list(Path.of("/proc"))) {
      String name = String.valueOf(process.getFileName());
      if (Character.isDigit(name.charAt(0)) && KernelFiles.owner(process) == user) {
        String all = String.join("\n", KernelFiles.lines(process.resolve("environ")));
        List<String> environment = List.of(all.split("\0", -1));
        if (environment.contains(variable)) {
          found.add(new Found(Integer.parseInt(name), rank(environment)));
        }
      }
    }
    Set<Long> parents =
        found.stream()
            .flatMap(one -> ProcessHandle.of(one.pid).flatMap(ProcessHandle::parent).stream())
            .map(ProcessHandle::pid)
            .collect(Collectors.toSet());
    return found.stream().filter(one -> !parents.contains((long) one.pid)).toList();
  }

  private static @Nullable Integer rank(List<String> environment) {
    return RANK.stream()
        .flatMap(name -> value(name, environment))
        .filter(value -> value.matches("\\d{1,9}"))
        .map(Integer::valueOf)
        .findFirst()
        .orElse(null);
  }

  private static Stream<String> value(String name, List<String> environment) {
    return environment.stream()
        .filter(one -> one.startsWith(name))
        .map(one -> one.substring(name.length()));
  }
}
