package dev.weft.commands.shared.usage;

import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of the user's own processes, with the environment that it started in. */
public record OwnProcess(int pid, Map<String, String> environment) {
  /** An MPI's own come first, since its launcher may itself be a task of Slurm's. */
  private static final List<String> RANK =
      List.of(
          "WEFT_RANK",
          "OMPI_COMM_WORLD_RANK",
          "PMI_RANK",
          "PMIX_RANK",
          "PALS_RANKID",
          "MV2_COMM_WORLD_RANK",
          "SLURM_PROCID");

  /** Of other users' processes, nothing is read but their owner. */
  public static List<OwnProcess> all() {
    int user = KernelFiles.owner(KernelFiles.SELF);
    return KernelFiles.list(Path.of("/proc")).stream()
        .filter(folder -> Character.isDigit(String.valueOf(folder.getFileName()).charAt(0)))
        .filter(folder -> KernelFiles.owner(folder) == user)
        .map(OwnProcess::read)
        .toList();
  }

  private static OwnProcess read(Path folder) {
    Map<String, String> environment = new HashMap<>();
    for (String variable : words(folder.resolve("environ"))) {
      int sign = variable.indexOf('=');
      if (sign > 0) {
        environment.putIfAbsent(variable.substring(0, sign), variable.substring(sign + 1));
      }
    }
    return new OwnProcess(Integer.parseInt(String.valueOf(folder.getFileName())), environment);
  }

  public Path folder() {
    return Path.of("/proc/" + pid);
  }

  public List<String> commandLine() {
    return words(folder().resolve("cmdline"));
  }

  /** The launcher's word, if that has one. */
  public @Nullable Integer rank() {
    return number(RANK);
  }

  /** The first of these variables that holds a number. */
  public @Nullable Integer number(List<String> names) {
    return names.stream()
        .flatMap(name -> Stream.ofNullable(environment.get(name)))
        .filter(value -> value.matches("\\d{1,9}"))
        .map(Integer::valueOf)
        .findFirst()
        .orElse(null);
  }

  private static List<String> words(Path file) {
    return List.of(KernelFiles.text(file).split("\0", -1));
  }

  /** Without the environment, which may hold secrets. */
  @Override
  public String toString() {
    return "process " + pid;
  }
}
