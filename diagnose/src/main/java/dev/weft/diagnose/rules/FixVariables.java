package dev.weft.diagnose.rules;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.diagnose.stack.ucx.TransportList;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns what a fix asks for into the variables to export. An exported value replaces the one in
 * force, so it has to go on giving all else that that one gave. docs/writing-rules.md lists the
 * forms.
 */
final class FixVariables {
  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9})?)([a-z]{0,2})");
  private static final Pattern IN_TEXT = Pattern.compile("(?<=UCX_TLS=)\\^?[\\w,]*\\w");

  private final JobSetup setup;

  FixVariables(JobSetup setup) {
    this.setup = setup;
  }

  /** Only the variables that change something, so none where all is as the fix wants it. */
  Map<String, String> of(Map<String, String> wanted) {
    Map<String, String> variables = new LinkedHashMap<>();
    Map<String, String> others = new LinkedHashMap<>(wanted);
    others.remove(Ucx.TLS);
    wanted.forEach(
        (name, value) ->
            variables.putAll(
                name.equals(Ucx.TLS)
                    ? transports(value, setup.with(others)).change()
                    : MpiStacks.ownerOf(name)
                        .flatMap(stack -> stack.variablesForFix(name, value, setup))
                        .orElseGet(() -> change(name, value))));
    variables
        .entrySet()
        .removeIf(one -> setup.value(one.getKey()).equals(Optional.of(one.getValue())));
    return variables;
  }

  /** The text, with each list that it spells out built in the same way. */
  String in(String text) {
    String built =
        IN_TEXT
            .matcher(text)
            .replaceAll(
                list -> Matcher.quoteReplacement(transports(list.group(), setup).toString()));
    for (Stack stack : MpiStacks.all()) {
      built = stack.textForFix(built, setup);
    }
    return built;
  }

  private static TransportList transports(String value, JobSetup setup) {
    NameList wanted = NameList.parse(value);
    TransportList list = TransportList.inForce(setup);
    return wanted.excluding() ? list.without(wanted.names()) : list.overNetwork(wanted.names());
  }

  private Map<String, String> change(String name, String value) {
    if (value.startsWith("^")) {
      return Map.of(name, without(name, NameList.parse(value).names()));
    }
    if (value.startsWith(">=") || value.startsWith("<=")) {
      String bound = value.substring(2);
      double wanted = amount(bound, name);
      boolean met =
          setup
              .value(name)
              .map(now -> amount(now, name))
              .filter(now -> value.startsWith(">") ? now >= wanted : now <= wanted)
              .isPresent();
      return met ? Map.of() : Map.of(name, bound);
    }
    if (name.equals("HWLOC_COMPONENTS")) {
      return Map.of(name, setup.list(name).joinedWith(NameList.parse(value)));
    }
    return Map.of(name, value);
  }

  private String without(String name, List<String> unwanted) {
    NameList list = setup.list(name);
    if (name.equals(Libfabric.PROVIDER) && !list.excluding()) {
      // It also takes other cases and layered names, such as verbs;ofi_rxm.
      List<String> left =
          list.names().stream().filter(one -> !unwanted.contains(Libfabric.core(one))).toList();
      return new NameList(left.isEmpty(), left.isEmpty() ? unwanted : left).toString();
    }
    return list.without(unwanted).toString();
  }

  /** A count, size or time. What cannot be read, such as {@code inf}, is larger than any. */
  private static double amount(String text, String variable) {
    Matcher amount = AMOUNT.matcher(text.toLowerCase(Locale.ROOT));
    if (!amount.matches()) {
      return Double.POSITIVE_INFINITY;
    }
    double unit =
        switch (amount.group(2)) {
          case "us" -> 1e-6;
          case "ms" -> 1e-3;
          case "k", "kb" -> 1 << 10;
          case "m", "mb" -> variable.contains("TIMEOUT") ? 60 : 1 << 20;
          case "g", "gb" -> 1 << 30;
          default -> 1;
        };
    return Double.parseDouble(amount.group(1)) * unit;
  }
}
