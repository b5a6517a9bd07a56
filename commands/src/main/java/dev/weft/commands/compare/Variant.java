package dev.weft.commands.compare;

import dev.weft.cluster.job.EngineChoice;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Placement;
import dev.weft.cluster.site.HostList;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Via;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What one {@code --try} says.
 *
 * @param own its variables and launcher flags
 * @param placement its ranks and hosts
 * @param shared the options of all arms, with that placement
 * @param options those, with its own on top
 */
record Variant(
    String text,
    TypedSettings own,
    Placement placement,
    LaunchOptions shared,
    LaunchOptions options) {
  /** The options that are weft's to act on, each with the spellings that launchers have for it. */
  private static final Map<String, String> WEFTS =
      Map.of(
          "--via",
          "--via",
          "--mpi",
          "--mpi",
          "--engine",
          "--engine",
          "-n",
          "--?(n|np|ntasks)",
          "--hosts",
          "--?(H|hosts?)",
          "--hostfile",
          "--?(hostfile|machinefile)");

  /** srun has an option {@code --mpi} too. */
  private static final String SRUNS = "--mpi=(none|pmi2|pmix(_v\\d)?|cray_shasta)";

  /** The message of an exception is for the user. */
  static Variant parse(String text, Function<Placement, LaunchOptions> placing) {
    TypedSettings typed = TypedSettings.parse(text);
    Map<String, String> wefts = new HashMap<>();
    List<String> flags = new ArrayList<>();
    for (Deque<String> words = new ArrayDeque<>(typed.flags()); !words.isEmpty(); ) {
      String word = words.remove();
      String[] parts = word.split("=", 2);
      Optional<String> option =
          WEFTS.entrySet().stream()
              .filter(one -> parts[0].matches(one.getValue()))
              .map(Map.Entry::getKey)
              .findAny();
      if (parts[0].matches("--?c")) {
        throw refusal(text, "launchers differ in what -c means; write -n, or --cpus-per-task");
      } else if (option.isEmpty() || word.matches(SRUNS)) {
        flags.add(word);
      } else if (parts.length == 1 && words.isEmpty()) {
        throw refusal(text, word + " lacks a value");
      } else {
        wefts.put(option.get(), parts.length == 2 ? parts[1] : words.remove());
      }
    }
    Placement placement = placement(text, wefts);
    LaunchOptions shared = placing.apply(placement);
    TypedSettings own = new TypedSettings(typed.variables(), flags);
    String via = wefts.get("--via");
    String mpi = wefts.get("--mpi");
    EngineChoice engine =
        switch (wefts.getOrDefault("--engine", "")) {
          case "native" -> EngineChoice.NATIVE;
          case "builtin" -> EngineChoice.BUILTIN;
          case "" -> mpi == null ? shared.engine() : EngineChoice.NATIVE;
          default -> throw refusal(text, "the engines are native and builtin");
        };
    boolean builtin = engine == EngineChoice.BUILTIN;
    return new Variant(
        text.strip(),
        own,
        placement,
        shared,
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

  private static Placement placement(String text, Map<String, String> wefts) {
    String ranks = wefts.get("-n");
    String hosts = wefts.get("--hosts");
    String file = wefts.get("--hostfile");
    if (ranks != null && !ranks.matches("[1-9]\\d{0,8}")) {
      throw refusal(text, "-n takes a number of ranks, of 1 or more");
    }
    if (hosts != null && file != null) {
      throw refusal(text, "give --hosts or --hostfile, not both");
    }
    return new Placement(
        ranks == null ? null : Integer.valueOf(ranks),
        hosts != null
            ? HostList.parse(hosts)
            : file != null ? HostList.read(Path.of(file)) : HostList.NONE);
  }

  private static IllegalArgumentException refusal(String text, String reason) {
    return new IllegalArgumentException("--try '" + text + "': " + reason);
  }
}
