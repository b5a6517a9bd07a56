package dev.weft.commands.run;

import dev.weft.cluster.job.EngineChoice;
import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.Jvm;
import dev.weft.cluster.job.MissingFileCheck;
import dev.weft.cluster.job.Site;
import dev.weft.diagnose.log.TextInput;
import dev.weft.mpijava.Dialect;
import dev.weft.mpijava.MpjMain;
import dev.weft.ranks.program.ProgramMain;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipException;

/**
 * A Java program, given as to {@code java}: options, then a source file, a jar or a class, then its
 * arguments.
 *
 * @param needed the files that every host must see
 */
record JavaProgram(
    List<String> options,
    String classPath,
    String mainClass,
    List<String> arguments,
    List<Path> needed) {
  private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path");
  private static final Set<String> WITH_VALUE =
      Set.of("-p", "--module-path", "--add-modules", "--add-opens", "--add-exports", "--add-reads");

  /** A collector with threads of its own would take cores from the other ranks. */
  private static final List<String> SERIAL_COLLECTOR = List.of("-XX:+UseSerialGC");

  /** G1 can pin an array, which spares the native engine a copy. */
  private static final List<String> SMALL_G1 =
      List.of("-XX:+UseG1GC", "-XX:ParallelGCThreads=1", "-XX:G1ConcRefinementThreads=0");

  /**
   * With some of these the JVM refuses to start beside weft's cache. With the others it drops that
   * cache and the JDK's own too, and starts more slowly than if it had been given none.
   */
  private static final Pattern RULES_OUT_CACHE =
      Pattern.compile(
          "(^|\\s)(-Xshare|-XX:.?(AOT|Shared|AutoCreateShared|ArchiveClasses|DumpLoaded|UseZGC"
              + "|UseCompact|UseCompressed|StartFlight)|-(java)?agent|-Xbootclasspath|-p\\s"
              + "|--(add|patch|limit|module|upgrade|enable-native))");

  static boolean isMeantBy(List<String> words) {
    return words.getFirst().matches("java|-.*|.*\\.(java|jar)");
  }

  /**
   * Reads the words, and compiles a source file.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static JavaProgram parse(List<String> words, Map<String, String> environment) {
    Deque<String> rest = new ArrayDeque<>(words);
    if (rest.getFirst().equals("java")) {
      rest.removeFirst();
    }
    List<String> options = new ArrayList<>();
    String classPath = environment.getOrDefault("CLASSPATH", ".");
    while (!rest.isEmpty() && rest.getFirst().startsWith("-")) {
      String option = rest.removeFirst();
      if (option.startsWith("--class-path=")) {
        classPath = option.substring(option.indexOf('=') + 1);
      } else if (CLASS_PATH.contains(option) && !rest.isEmpty()) {
        classPath = rest.removeFirst();
      } else if (WITH_VALUE.contains(option) && !rest.isEmpty()) {
        options.addAll(List.of(option, rest.removeFirst()));
      } else if (!option.equals("-jar")) {
        options.add(option);
      }
    }
    if (rest.isEmpty()) {
      throw new IllegalArgumentException(
          "name a .java file, a jar or a class after the JVM's options");
    }
    String target = rest.removeFirst();
    List<String> arguments = List.copyOf(rest);
    if (!target.matches(".*\\.(java|jar)")) {
      return new JavaProgram(options, classPath, target, arguments, List.of());
    }
    Path file = Path.of(target).toAbsolutePath().normalize();
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException(target + ": no such file");
    }
    try {
      if (target.endsWith(".jar")) {
        return new JavaProgram(
            options, file + ":" + classPath, mainClassOf(file), arguments, List.of(file));
      }
      SourceBuild build =
          SourceBuild.of(
              file,
              Jvm.classPath("mpi", "mpijava") + ":" + expanded(classPath),
              ClassCache.folder(environment));
      return new JavaProgram(
          options,
          build.classes() + ":" + classPath,
          build.mainClass(),
          arguments,
          List.of(build.classes()));
    } catch (IOException e) {
      throw new IllegalArgumentException(target + ": " + TextInput.reason(e), e);
    }
  }

  /** The words that start one rank. */
  List<String> words(Site site, JobLayout layout, Map<String, String> variables) {
    List<String> words = new ArrayList<>(site.java(variables));
    String chosen = chosenOptions(site.environment(variables));
    if (!chosen.matches("(?s).*-XX:\\+Use\\w+GC\\b.*")) {
      words.addAll(site.engine() == EngineChoice.NATIVE ? SMALL_G1 : SERIAL_COLLECTOR);
    }
    if (!RULES_OUT_CACHE.matcher(chosen).find()) {
      words.addAll(Jvm.libraryCache());
    }
    words.add("-XX:CompileCommandFile=" + Jvm.lib().resolve("weft-mpi.jit"));
    // Each JVM would otherwise allow itself a quarter of the host's memory.
    words.add("-XX:MaxRAMPercentage=" + Math.min(25, 75.0 / layout.ranksPerHost()));
    words.addAll(options);
    words.addAll(List.of("-cp", Jvm.classPath("mpi", "ranks", "mpijava") + ":" + classPath));
    words.add(ProgramMain.class.getName());
    if (dialect() == Dialect.MPJ) {
      words.add(MpjMain.class.getName());
    }
    words.add(mainClass);
    words.addAll(arguments);
    List<Path> files = new ArrayList<>(List.of(Jvm.java(), Jvm.jar("mpi")));
    files.addAll(needed);
    return layout.hosts().isEmpty() ? words : MissingFileCheck.require(files, 127, words);
  }

  private Dialect dialect() {
    try {
      List<URL> entries = new ArrayList<>();
      for (String entry : expanded(classPath).split(":", -1)) {
        entries.add(Path.of(entry).toUri().toURL());
      }
      try (URLClassLoader loader = new URLClassLoader(entries.toArray(URL[]::new), null)) {
        return Dialect.of(mainClass, loader);
      }
    } catch (IOException _) {
      // The ranks report a class path that cannot be read.
      return Dialect.UNKNOWN;
    }
  }

  private String chosenOptions(Map<String, String> environment) {
    return String.join(
        " ",
        String.join(" ", options),
        environment.getOrDefault("JAVA_TOOL_OPTIONS", ""),
        environment.getOrDefault("JDK_JAVA_OPTIONS", ""));
  }

  private static String mainClassOf(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      return Optional.ofNullable(file.getManifest())
          .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS))
          .orElseThrow(
              () -> new IOException("it names no Main-Class; give the class with -cp JAR CLASS"));
    } catch (ZipException e) {
      throw new IOException("it is not a jar", e);
    }
  }

  /** {@code java} expands {@code lib/*} itself, but the compiler's API does not. */
  private static String expanded(String classPath) throws IOException {
    List<String> entries = new ArrayList<>();
    for (String entry : classPath.split(":", -1)) {
      Path folder = Path.of(entry).toAbsolutePath().resolveSibling("");
      if (Path.of(entry).endsWith("*") && Files.isDirectory(folder)) {
        try (var jars = Files.newDirectoryStream(folder, "*.jar")) {
          jars.forEach(jar -> entries.add(jar.toString()));
        }
      } else {
        entries.add(entry);
      }
    }
    return String.join(":", entries);
  }
}
