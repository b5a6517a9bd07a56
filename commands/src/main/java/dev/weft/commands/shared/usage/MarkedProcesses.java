package dev.weft.commands.shared.usage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds a job's ranks among the user's own processes, by a variable in their environment. */
public final class MarkedProcesses {
  /** The rank is the launcher's word, if that has one. */
  public record Found(int pid, @Nullable Integer rank) {}

  private MarkedProcesses() {}

  /** Those with {@code NAME=VALUE}, but for the scripts that have started another such. */
  public static List<Found> with(String variable) {
    String name = variable.substring(0, variable.indexOf('='));
    String value = variable.substring(name.length() + 1);
    List<Found> found = new ArrayList<>();
    for (OwnProcess process : OwnProcess.all()) {
      if (value.equals(process.environment().get(name))) {
        found.add(new Found(process.pid(), process.rank()));
      }
    }
    Set<Long> parents =
        found.stream()
            .flatMap(one -> ProcessHandle.of(one.pid).flatMap(ProcessHandle::parent).stream())
            .map(ProcessHandle::pid)
            .collect(Collectors.toSet());
    return found.stream().filter(one -> !parents.contains((long) one.pid)).toList();
  }
}
