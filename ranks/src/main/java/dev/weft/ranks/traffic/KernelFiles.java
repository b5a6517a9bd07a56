package dev.weft.ranks.traffic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Reads procfs and sysfs, where any file may be missing or refuse to be read. */
public final class KernelFiles {
  public static final Path SELF = Path.of("/proc/self");

  private KernelFiles() {}

  public static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    } catch (IOException | UncheckedIOException _) {
      return List.of();
    }
  }

  public static List<String> lines(Path file) {
    try {
      return Files.readAllLines(file, ISO_8859_1);
    } catch (IOException _) {
      return List.of();
    }
  }

  /** For a file that holds the user's words or paths. */
  public static String text(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException _) {
      return "";
    }
  }

  public static OptionalLong number(Path file) {
    return lines(file).stream()
        .filter(line -> line.matches("\\d{1,18}"))
        .mapToLong(Long::parseLong)
        .findFirst();
  }

  /** What each of a process's file descriptors refers to. */
  public static Map<Integer, String> descriptors(Path process) {
    Map<Integer, String> targets = new HashMap<>();
    for (Path link : list(process.resolve("fd"))) {
      try {
        targets.put(Integer.valueOf(name(link)), Files.readSymbolicLink(link).toString());
      } catch (IOException _) {
        // Closed since it was listed, like the descriptor of the listing itself.
      }
    }
    return targets;
  }

  /** The number of the user who owns it; -1 if it is gone. */
  public static int owner(Path file) {
    try {
      return (Integer) Files.getAttribute(file, "unix:uid");
    } catch (IOException _) {
      return -1;
    }
  }

  static String name(Path path) {
    return String.valueOf(path.getFileName());
  }
}
