package dev.weft.diagnose.launch;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A job to start, in terms that fit every launcher.
 *
 * @param ranks null leaves the number to the launcher
 * @param hosts the ranks are spread evenly over these entries; empty for this host
 * @param variables those that must reach every rank on every host
 * @param flags further options for the launcher, as the user typed them
 * @param inherited the environment that the launcher starts in
 */
public record JobRequest(
    @Nullable Integer ranks,
    List<String> hosts,
    Map<String, String> variables,
    List<String> flags,
    Set<Allowance> allowances,
    Map<String, String> inherited,
    List<String> program) {
  /** What a launcher refuses, or does otherwise, unless it is told. */
  public enum Allowance {
    ROOT,
    /** More ranks than cores. */
    OVERSUBSCRIBE,
    /** No rank is pinned to a core, unless the user's own flags or variables ask for it. */
    UNBOUND
  }

  public JobRequest {
    hosts = List.copyOf(hosts);
    variables = Collections.unmodifiableMap(new LinkedHashMap<>(variables));
    flags = List.copyOf(flags);
    allowances = Set.copyOf(allowances);
    inherited = Map.copyOf(inherited);
    program = List.copyOf(program);
  }

  public boolean allows(Allowance allowance) {
    return allowances.contains(allowance);
  }

  /** How many ranks each of the named hosts gets, in order. Hosts that get none are left out. */
  public Map<String, Integer> placement() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    int left = ranks != null ? ranks : hosts.size();
    for (int i = 0; i < hosts.size() && left > 0; i++) {
      int share = Math.ceilDiv(left, hosts.size() - i);
      counts.merge(hosts.get(i), share, Integer::sum);
      left -= share;
    }
    return counts;
  }

  /** The hosts as {@code a:2,b:1}. */
  public String slots() {
    return placement().entrySet().stream()
        .map(host -> host.getKey() + ":" + host.getValue())
        .collect(Collectors.joining(","));
  }

  /** The number to give the launcher, where there is one. */
  public Optional<Integer> size() {
    return ranks != null ? Optional.of(ranks) : placement().values().stream().reduce(Integer::sum);
  }

  /** Whether the user gave one of these options, with one dash or two. */
  public boolean hasFlag(String... names) {
    return flags.stream()
        .filter(flag -> flag.startsWith("-"))
        .map(flag -> flag.replaceFirst("^--?", "").replaceFirst("=.*", ""))
        .anyMatch(List.of(names)::contains);
  }

  /** The value that the launcher will see. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(variables.getOrDefault(name, inherited.get(name)));
  }
}
