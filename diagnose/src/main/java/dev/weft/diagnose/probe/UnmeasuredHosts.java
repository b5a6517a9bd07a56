package dev.weft.diagnose.probe;

import static java.util.stream.Collectors.toSet;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Names the hosts that lack a measurement which was asked for, or which other hosts have. */
public final class UnmeasuredHosts implements Check {
  public static final String RULE = "hosts-not-measured";

  private static final int NAMES_WIDTH = 60;

  UnmeasuredHosts() {}

  /** Every host that was inspected or measured, or that was named and never answered. */
  public static Set<String> allHosts(Facts facts) {
    Set<String> all = new TreeSet<>();
    Stream.of(inspected(facts), withMemory(facts), withLinks(facts)).forEach(all::addAll);
    facts.all(ProbeExchange.class).forEach(exchange -> all.addAll(exchange.hosts()));
    Set<String> answered = all.stream().map(HostNames::plain).collect(toSet());
    int known = all.size();
    // Where enough hosts answered, a name that none of them bears is an alias or an address.
    Stream.concat(
            facts.all(SurveyedHosts.class).stream()
                .filter(survey -> survey.hosts().size() > known)
                .flatMap(survey -> survey.hosts().stream()),
            facts.all(RunProblem.class).stream().flatMap(problem -> problem.hosts().stream()))
        .filter(name -> !answered.contains(HostNames.plain(name)))
        .forEach(all::add);
    return all;
  }

  @Override
  public List<Detection> inspect(Facts facts) {
    return facts.find(SurveyedHosts.class).isPresent() ? in(facts) : List.of();
  }

  /** One detection, or none. */
  public static List<Detection> in(Facts facts) {
    Set<String> all = allHosts(facts);
    boolean asked = facts.find(SurveyedHosts.class).isPresent();
    Map<String, Set<String>> present = new LinkedHashMap<>();
    present.put("no inventory", inspected(facts));
    if (asked || !withMemory(facts).isEmpty()) {
      present.put("no memory bandwidth", withMemory(facts));
    }
    if ((asked && all.size() > 1) || !withLinks(facts).isEmpty()) {
      present.put("no link", withLinks(facts));
    }
    Set<String> lacking = new TreeSet<>();
    List<Evidence> evidence = new ArrayList<>();
    present.forEach(
        (what, having) -> {
          List<String> without = all.stream().filter(host -> !having.contains(host)).toList();
          if (!without.isEmpty()) {
            lacking.addAll(without);
            evidence.add(Evidence.of(HostNames.brief(without, NAMES_WIDTH), what));
          }
        });
    return lacking.isEmpty()
        ? List.of()
        : List.of(Detection.of(RULE, evidence.toArray(Evidence[]::new)).on(lacking));
  }

  private static Set<String> inspected(Facts facts) {
    return facts.hosts().stream().map(Host::name).filter(name -> !name.isEmpty()).collect(toSet());
  }

  private static Set<String> withMemory(Facts facts) {
    return facts.all(MemoryBandwidth.class).stream().map(MemoryBandwidth::host).collect(toSet());
  }

  private static Set<String> withLinks(Facts facts) {
    return facts.all(MeasuredLink.class).stream()
        .flatMap(link -> link.hosts().stream())
        .collect(toSet());
  }
}
