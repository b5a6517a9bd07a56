package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the settings that a bad prediction rests on, by asking the model without them. */
final class ResponsibleSettings {
  private ResponsibleSettings() {}

  /** Settings without which the prediction is good, none of them needlessly; else an empty list. */
  static List<Setting> of(Facts facts, Predicate<TransportSelection> good) {
    List<Setting> suspects =
        facts.all(Setting.class).stream()
            .filter(setting -> MpiVariables.isMpiVariable(setting.name()))
            .toList();
    Set<String> removed =
        suspects.stream().map(Setting::name).collect(Collectors.toCollection(TreeSet::new));
    if (!good.test(without(removed, facts))) {
      return List.of();
    }
    restore(List.copyOf(removed), removed, () -> good.test(without(removed, facts)));
    return facts.settings().inForce().stream().filter(one -> removed.contains(one.name())).toList();
  }

  /** Puts back what does no harm, by halves, because a dump of the environment has hundreds. */
  private static void restore(List<String> names, Set<String> removed, BooleanSupplier good) {
    names.forEach(removed::remove);
    if (!good.getAsBoolean()) {
      removed.addAll(names);
      if (names.size() > 1) {
        restore(names.subList(0, names.size() / 2), removed, good);
        restore(names.subList(names.size() / 2, names.size()), removed, good);
      }
    }
  }

  private static TransportSelection without(Set<String> names, Facts facts) {
    List<Fact> rest =
        facts.facts().stream()
            .filter(fact -> !(fact instanceof Setting setting && names.contains(setting.name())))
            .toList();
    return MpiStacks.select(new Facts(rest, facts.hosts()));
  }
}
