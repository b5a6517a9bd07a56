package dev.weft.measure.compare;

import dev.weft.cluster.job.Engine;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Via;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one {@code --try} says.
 *
 * @param own its variables and launcher flags
 * @param options those of all arms, with its own on top
 */
record Variant(String text, TypedSettings own, LaunchOptions options) {
  private static final List<String> WEFTS = List.of("--via", "--mpi", "--engine");

  /** srun has an option {@code --mpi} too. */
  private static final String SRUNS = "--mpi=(none|pmi2|pmix(_v\\d)?|cray_shasta)";

  private static final String SIZING = "--?(n|np|c|ntasks|H|hosts?|hostfile|machinefile)(=.*)?";

  /** The message of an exception is for the user. */
  static Variant parse(String text, LaunchOptions shared) {
    TypedSettings typed = TypedSettings.parse(text);
    Map<String, String> wefts = new HashMap<>();
    List<String> flags = new ArrayList<>();
    for (Deque<String> words = new ArrayDeque<>(typed.flags()); !words.isEmpty(); ) {
      String word = words.remove();
      String[] parts = word.split("=", 2);
      if (word.matches(SIZING)) {
        throw refusal(text, "all arms run on the same ranks and hosts; give those outside --try");
      } else if (!WEFTS.contains(parts[0]) || word.matches(SRUNS)) {
        flags.add(word);
      } else if (parts.length == 1 && words.isEmpty()) {
        throw refusal(text, word + " lacks a value");
      } else {
        wefts.put(parts[0], parts.length == 2 ? parts[1] : words.remove());
      }
    }
    TypedSettings own = new TypedSettings(typed.variables(), flags);
    String via = wefts.get("--via");
    String mpi = wefts.get("--mpi");
    Engine engine =
        switch (wefts.getOrDefault("--engine", "")) {
          case "native" -> Engine.NATIVE;
          case "builtin" -> Engine.BUILTIN;
          case "" -> mpi == null ? shared.engine() : Engine.NATIVE;
          default -> throw refusal(text, "the engines are native and builtin");
        };
    boolean builtin = engine == Engine.BUILTIN;
    return new Variant(
        text.strip(),
        own,
        new LaunchOptions(
            shared.ranks(),
            shared.hosts(),
            mpi != null || builtin ? mpi : shared.mpi(),
            engine,
            shared.srun(),
            via != null ? Via.parse(via) : shared.via(),
            shared.with().and(own),
            shared.timeout(),
            shared.given()));
  }

  private static IllegalArgumentException refusal(String text, String reason) {
    return new IllegalArgumentException("--try '" + text + "': " + reason);
  }
}
