package dev.weft.cluster.job;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import dev.weft.diagnose.launch.Command;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JDK and the jars that this weft runs on, which its ranks use too. */
public final class Jvm {
  /** For every JVM that weft starts. Its warnings would otherwise go to stdout. */
  public static final List<String> QUIET =
      List.of(
          "--enable-native-access=ALL-UNNAMED",
          "-XX:-UsePerfData",
          "-Xlog:disable",
          "-Xlog:all=warning:stderr");

  /**
   * Shell text to run before a JVM starts; empty where every name is ASCII. A login on another host
   * often has the C locale, in which Java can neither open nor pass on any other name.
   */
  public static final String KEEP_CHARSET = keepCharset(System.getenv());

  private Jvm() {}

  /** The words that start a JVM on any host, up to its own options. */
  public static List<String> start() {
    List<String> words = new ArrayList<>();
    if (!KEEP_CHARSET.isEmpty()) {
      words.addAll(List.of("/bin/sh", "-c", KEEP_CHARSET + "exec \"$@\"", "weft"));
    }
    words.add(java().toString());
    words.addAll(QUIET);
    return words;
  }

  private static String keepCharset(Map<String, String> environment) {
    boolean ascii =
        Stream.concat(
                Stream.of("java.home", "weft.home", "user.dir", "sun.java.command")
                    .map(name -> System.getProperty(name, "")),
                Stream.of("HOME", "XDG_CACHE_HOME", "TMPDIR", "CLASSPATH")
                    .map(name -> environment.getOrDefault(name, "")))
            .allMatch(US_ASCII.newEncoder()::canEncode);
    if (ascii) {
      return "";
    }
    String charset = System.getProperty("native.encoding");
    // Hosts with a small image have C.UTF-8, and often no other locale.
    String locale =
        Stream.of("LC_ALL", "LC_CTYPE", "LANG")
            .map(name -> environment.getOrDefault(name, ""))
            .filter(name -> !name.isEmpty() && !charset.equals("UTF-8"))
            .findFirst()
            .orElse("C.UTF-8");
    return "[ \"$(locale charmap 2>&1)\" = %s ] || export LC_ALL=%s; "
        .formatted(Command.quote(charset), Command.quote(locale));
  }

  /** By its path, since a launcher may put another Java first on the PATH of its ranks. */
  public static Path java() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  /**
   * The options for the start-up cache of a JVM whose class path begins with the library. None
   * unless the cache is newer than the jar: the JVM would not notice, and run the old code.
   */
  public static List<String> libraryCache() {
    Path cache = lib().resolve("weft-mpi.aot");
    if (cache.toFile().lastModified() <= jar("mpi").toFile().lastModified()) {
      return List.of();
    }
    // A JVM that cannot use the cache starts without it, and need not say so.
    return List.of("-XX:AOTCache=" + cache, "-Xlog:aot*=off,cds*=off:stderr");
  }

  /** The folder of every jar. */
  public static Path lib() {
    return Path.of(System.getProperty("weft.home", "."), "lib").toAbsolutePath();
  }

  /** The jar of one of weft's modules: {@code mpi}, {@code ranks}. */
  public static Path jar(String module) {
    return lib().resolve("weft-" + module + ".jar");
  }

  public static String classPath(String... modules) {
    return Stream.of(modules).map(module -> jar(module).toString()).collect(joining(":"));
  }
}
