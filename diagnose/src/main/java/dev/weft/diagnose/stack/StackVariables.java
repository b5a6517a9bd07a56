package dev.weft.diagnose.stack;

import java.util.List;
import java.util.Map;

/**
 * What general code has to know about the variables of one MPI or layer.
 *
 * @param cues starts of names, as {@link dev.weft.diagnose.log.FactReader#cues} for their lines
 * @param transportPrefixes of the variables that choose or shape the way that data takes. They are
 *     narrow, because a launcher gives each rank dozens of variables of its own
 * @param costly for each cost, a regular expression for the {@code NAME=value} that have it
 */
public record StackVariables(
    List<String> cues, List<String> transportPrefixes, Map<SettingCost, String> costly) {
  public StackVariables {
    cues = List.copyOf(cues);
    transportPrefixes = List.copyOf(transportPrefixes);
    costly = Map.copyOf(costly);
  }

  public boolean bearsOnTransport(String name) {
    return transportPrefixes.stream().anyMatch(name::startsWith);
  }

  public boolean costs(SettingCost cost, String name, String value) {
    String settings = costly.get(cost);
    return settings != null && (name + "=" + value).matches(settings);
  }
}
