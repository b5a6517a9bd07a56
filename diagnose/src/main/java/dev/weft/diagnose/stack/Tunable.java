package dev.weft.diagnose.stack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing to vary.
 *
 * @param name unlike that of any other tunable: {@code TCP eager limit}
 * @param choices the alternatives to the present state, each with all the variables that it needs
 * @param collective the one operation that it acts on, such as {@code alltoallv}; null for all
 */
public record Tunable(String name, List<Map<String, String>> choices, @Nullable String collective) {
  public Tunable {
    choices = List.copyOf(choices);
  }

  /** The values of one variable. */
  public static Tunable of(String name, String variable, String... values) {
    return new Tunable(
        name, Stream.of(values).map(value -> Map.of(variable, value)).toList(), null);
  }

  /** The algorithms of one collective operation. */
  public static Tunable algorithms(String collective, String variable, String... values) {
    String name = collective + " algorithm";
    return new Tunable(name, of(name, variable, values).choices(), collective);
  }

  /** This tunable, with variables that each choice needs in order to take effect. */
  public Tunable needing(Map<String, String> others) {
    return new Tunable(name, choices.stream().map(one -> both(others, one)).toList(), collective);
  }

  /** In their order; where both set a variable, the later wins. */
  public static Map<String, String> both(Map<String, String> some, Map<String, String> later) {
    Map<String, String> all = new LinkedHashMap<>(some);
    all.putAll(later);
    return all;
  }
}
