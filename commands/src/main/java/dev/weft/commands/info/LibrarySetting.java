package dev.weft.commands.info;

import dev.weft.cluster.job.Jvm;
import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.diagnose.launch.Command;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A variable that weft's own MPI library reads.
 *
 * @param value null where it is not set
 */
public record LibrarySetting(
    String name, @Nullable String value, String defaultValue, String description) {
  /** Asks the library, which exports only its API, as one would ask any MPI. */
  public static List<LibrarySetting> all(Map<String, String> environment) {
    Command list =
        Command.of(Jvm.java().toString(), "-jar", Jvm.jar("mpi").toString(), "--settings");
    return Child.capture(list, ChildLimits.TOOL)
        .out()
        .lines()
        .map(line -> line.split("\t", -1))
        .filter(fields -> fields.length == 3)
        .map(
            fields ->
                new LibrarySetting(fields[0], environment.get(fields[0]), fields[1], fields[2]))
        .toList();
  }
}
