package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.HostSettings;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Names the hosts that differ from most, in time and memory that grow linearly with their number.
 */
final class OutlierHostsCheck implements Check {
  private static final int MOST_SUBJECTS = 3;
  private static final int MOST_ODD_VALUES = 3;
  private static final int NAMES_WIDTH = 40;

  /** The hosts that have one value of an attribute. */
  private record Group(HostAttribute attribute, Set<String> hosts) {}

  @Override
  public List<Detection> inspect(Facts facts) {
    List<Host> hosts = facts.hosts().stream().filter(host -> !HostCheck.pasted(host)).toList();
    if (hosts.size() < 2) {
      return List.of();
    }
    // By rule, then subject, then value.
    Map<String, Map<String, Map<String, Group>>> tally = new TreeMap<>();
    for (Host host : hosts) {
      for (HostAttribute attribute : HostAttribute.of(host)) {
        tally
            .computeIfAbsent(attribute.rule(), _ -> new LinkedHashMap<>())
            .computeIfAbsent(attribute.subject(), _ -> new LinkedHashMap<>())
            .computeIfAbsent(attribute.value(), _ -> new Group(attribute, new LinkedHashSet<>()))
            .hosts()
            .add(host.name());
      }
    }
    List<String> withSettings =
        hosts.stream()
            .filter(host -> host.find(HostSettings.class).isPresent())
            .map(Host::name)
            .distinct()
            .toList();
    return tally.values().stream()
        .flatMap(
            subjects ->
                subjects.values().stream()
                    .map(groups -> withUnset(List.copyOf(groups.values()), withSettings))
                    .filter(groups -> groups.size() > 1)
                    .limit(MOST_SUBJECTS)
                    .toList()
                    .stream())
        .map(OutlierHostsCheck::detection)
        .toList();
  }

  /**
   * A setting that a host lacks is known to be unset. Any other missing attribute is just unknown.
   */
  private static List<Group> withUnset(List<Group> groups, List<String> withSettings) {
    HostAttribute attribute = groups.getFirst().attribute();
    if (!attribute.rule().equals(HostAttribute.SETTINGS)) {
      return groups;
    }
    Set<String> unset = new LinkedHashSet<>(withSettings);
    groups.forEach(group -> group.hosts().forEach(unset::remove));
    Group rest =
        new Group(new HostAttribute(attribute.rule(), attribute.subject(), "not set", 0), unset);
    return unset.isEmpty() ? groups : Stream.concat(groups.stream(), Stream.of(rest)).toList();
  }

  private static Detection detection(List<Group> groups) {
    List<Group> ranked =
        groups.stream()
            .sorted(
                Comparator.comparingInt((Group group) -> group.hosts().size())
                    .thenComparingDouble(group -> group.attribute().merit())
                    .reversed())
            .toList();
    Group usual = ranked.getFirst();
    List<Group> odd = ranked.subList(1, ranked.size());
    List<Evidence> evidence =
        Stream.concat(odd.stream().limit(MOST_ODD_VALUES), Stream.of(usual))
            .map(
                group ->
                    Evidence.of(
                        HostNames.brief(group.hosts(), NAMES_WIDTH), group.attribute().value()))
            .toList();
    return Detection.of(usual.attribute().rule(), evidence.toArray(Evidence[]::new))
        .with("subject", usual.attribute().subject())
        .on(odd.stream().flatMap(group -> group.hosts().stream()).toList());
  }
}
