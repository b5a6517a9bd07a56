package dev.weft.mpi.record;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A line of {@code functions.txt}, which explains its own words.
 *
 * @param name as in the standard: {@code MPI_Send}
 * @param section of the table: {@code point-to-point}
 * @param optional whether it came after MPI 3.1, so that an MPI may lack it
 * @param large whether it has a twin, {@code NAME_c}, with counts of 64 bits
 * @param action what a check does about it
 * @param traits flags of {@link CheckLayout.Entry}, for the entries that a check makes of it
 * @param arguments the roles of each
 */
public record MpiFunction(
    String name,
    String section,
    boolean optional,
    boolean large,
    String action,
    List<String> traits,
    List<List<String>> arguments) {

  /** Reads the table. */
  public static List<MpiFunction> all() {
    List<MpiFunction> functions = new ArrayList<>();
    Map<String, List<String>> aliases = new HashMap<>();
    String section = "";
    for (String line : table().lines().filter(one -> one.matches("[^#].*")).toList()) {
      String[] sides = line.split("[=:]", -1);
      if (line.startsWith("[")) {
        section = line.substring(1, line.length() - 1);
      } else if (line.contains("=")) {
        aliases.put(sides[0].strip(), words(sides[1]));
      } else {
        List<String> head = words(sides[0]);
        functions.add(
            new MpiFunction(
                "MPI_" + head.getFirst().replace("[_c]", "").replace("?", ""),
                section,
                head.getFirst().startsWith("?"),
                head.getFirst().endsWith("[_c]"),
                head.get(1),
                head.subList(2, head.size()),
                words(sides[1]).stream()
                    .map(role -> aliases.getOrDefault(role, List.of(role)))
                    .toList()));
      }
    }
    return List.copyOf(functions);
  }

  private static List<String> words(String text) {
    return Stream.of(text.split(" ", -1)).filter(word -> !word.isEmpty()).toList();
  }

  private static String table() {
    try (InputStream in = requireNonNull(MpiFunction.class.getResourceAsStream("functions.txt"))) {
      return new String(in.readAllBytes(), US_ASCII);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
