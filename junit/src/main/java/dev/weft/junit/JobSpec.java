package dev.weft.junit;

import dev.weft.junit.agent.UnwindingAgent;
import dev.weft.mpi.ThreadLevel;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** How to start a job. Tests with equal specs can use the same ranks. */
record JobSpec(
    int ranks, ThreadLevel threads, List<String> launcher, List<String> options, String classPath) {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin/java").toString();
  private static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

  /** Not all of the test JVM's: a debugger's port or an IDE's agent can serve only one process. */
  private static final Pattern INHERITED =
      Pattern.compile(
          "--enable-preview|-Xmx.*|-Xss.*|--add-modules=jdk\\.[\\w.]+"
              + "|--add-(opens|exports)=(java|jdk)\\..*=ALL-UNNAMED"
              + "|-D(user\\.|file\\.encoding|java\\.(library\\.path|io\\.tmpdir|util\\.)).*");

  static JobSpec of(int ranks, ThreadLevel threads, JunitSettings settings, Class<?> test) {
    List<String> options = new ArrayList<>();
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(INHERITED.asMatchPredicate())
        .forEach(options::add);
    // Surefire turns assertions on through the class loader, and not by an option.
    options.add(test.desiredAssertionStatus() ? "-ea" : "-da");
    options.addAll(settings.options());
    return new JobSpec(ranks, threads, settings.launcher(), options, ClassPath.of(test));
  }

  /** Writes the files that the command needs into the folder. */
  List<String> command(Path folder, Path socket) throws IOException {
    // A class path can be longer than the system allows for one argument.
    String quoted = classPath.replace("\\", "\\\\").replace("\"", "\\\"");
    String path = "@" + Files.writeString(folder.resolve("class-path"), "-cp \"" + quoted + "\"");
    List<String> command = new ArrayList<>(launcher);
    if (launcher.isEmpty()) {
      command.addAll(List.of(JAVA, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", NATIVE_ACCESS));
      // Unbound, since several jobs may be alive at once.
      command.addAll(List.of(path, "dev.weft.mpi.launcher.Launcher", "--bind-to", "none"));
    }
    command.addAll(List.of("-n", Integer.toString(ranks), JAVA, NATIVE_ACCESS, path));
    command.addAll(options);
    command.add("-javaagent:" + UnwindingAgent.writeJar(folder));
    command.addAll(List.of(RankMain.class.getName(), socket.toString(), threads.name()));
    return command;
  }
}
