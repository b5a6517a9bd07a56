package dev.weft.commands.run;

import dev.weft.cluster.site.UserCache;
import dev.weft.diagnose.log.TextInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where source files are compiled to. */
final class ClassCache {
  private ClassCache() {}

  /**
   * Under the home folder, which the hosts of a cluster share where they do not share /tmp. For a
   * user who cannot write there, a private folder that ends with weft: in the working folder, which
   * other hosts are likely to see, or else a temporary one.
   */
  static Path folder(Map<String, String> environment) throws IOException {
    Path usual = UserCache.folder(environment).resolve("classes");
    if (usual.isAbsolute() && canUse(usual)) {
      return usual;
    }
    for (String place : List.of("", environment.getOrDefault("TMPDIR", "/tmp"), "/tmp")) {
      Path parent = Path.of(place).toAbsolutePath();
      if (Files.isDirectory(parent) && Files.isWritable(parent)) {
        Path own = Files.createTempDirectory(parent, ".weft-classes-");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> deleteAtExit(own)));
        return own;
      }
    }
    throw new IOException("found no folder to compile it into; name one in XDG_CACHE_HOME");
  }

  /** Each folder before its content. */
  static List<Path> tree(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.sorted(Comparator.naturalOrder()).toList();
    }
  }

  static void delete(Path folder) throws IOException {
    for (Path file : Files.exists(folder) ? tree(folder).reversed() : List.<Path>of()) {
      Files.delete(file);
    }
  }

  private static boolean canUse(Path folder) {
    try {
      return Files.isWritable(Files.createDirectories(folder));
    } catch (IOException _) {
      return false;
    }
  }

  private static void deleteAtExit(Path folder) {
    try {
      delete(folder);
    } catch (IOException e) {
      System.err.println("weft: cannot remove " + folder + ": " + TextInput.reason(e));
    }
  }
}
