package dev.weft.mpi.launcher;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.builtin.BuiltinComponent;
import dev.weft.mpi.builtin.shm.JobMemory;
import dev.weft.mpi.engine.EngineSelector;
import dev.weft.mpi.libmpi.NativeComponent;
import java.util.List;
import java.util.stream.Stream;

/** {@code java -jar weft-mpi.jar -n 4 COMMAND...} */
public final class Launcher {
  private static final int WRONG_USAGE = 2;

  private Launcher() {}

  public static void main(String[] arguments) throws InterruptedException {
    switch (arguments.length == 0 ? "" : arguments[0]) {
      case "--help", "-h" -> System.out.print(Options.USAGE);
      case "--version" -> System.out.println(BuiltinComponent.version());
      case "--settings" -> listSettings();
      default -> System.exit(launch(List.of(arguments)));
    }
  }

  private static void listSettings() {
    Stream.of(EngineSelector.SETTINGS, NativeComponent.SETTINGS, BuiltinComponent.SETTINGS)
        .flatMap(List::stream)
        .map(
            setting ->
                String.join("\t", setting.name(), setting.defaultValue(), setting.description()))
        .forEach(System.out::println);
  }

  private static int launch(List<String> arguments) throws InterruptedException {
    // This count heeds a container's CPU quota, which the affinity mask does not show.
    int cpus = Runtime.getRuntime().availableProcessors();
    Options options;
    try {
      options = Options.parse(arguments, cpus);
    } catch (IllegalArgumentException e) {
      System.err.print("weft: " + e.getMessage() + "\n" + Options.USAGE);
      return WRONG_USAGE;
    }
    try {
      return new Ranks(options, JobMemory.create(options.ranks(), options.ranks() > cpus)).run();
    } catch (MpiException e) {
      System.err.println("weft: cannot start the job: " + e.getMessage());
      return 1;
    }
  }
}
