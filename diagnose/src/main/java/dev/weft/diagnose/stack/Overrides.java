package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.TransportList;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns what a fix asks for into the variables to export. An exported value replaces the one in
 * force, so it has to go on giving all else that that one gave. docs/writing-rules.md lists the
 * forms.
 */
public final class Overrides {
  private static final String TCP_INCLUDE = "OMPI_MCA_btl_tcp_if_include";
  private static final String TCP_EXCLUDE = "OMPI_MCA_btl_tcp_if_exclude";
  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9})?)([a-z]{0,2})");
  private static final Pattern IN_TEXT =
      Pattern.compile("(?:UCX_TLS=|--mca (\\w+) (?=\\^))(\\^?[\\w,]*\\w)");

  private final Situation situation;

  public Overrides(Situation situation) {
    this.situation = situation;
  }

  /** Only the variables that change something, so none where all is as the fix wants it. */
  public Map<String, String> of(Map<String, String> wanted) {
    Map<String, String> variables = new LinkedHashMap<>();
    Map<String, String> others = new LinkedHashMap<>(wanted);
    others.remove(Ucx.TLS);
    wanted.forEach(
        (name, value) ->
            variables.putAll(
                name.equals(Ucx.TLS)
                    ? transports(value, situation.with(others)).change()
                    : change(name, value)));
    variables
        .entrySet()
        .removeIf(one -> situation.value(one.getKey()).equals(Optional.of(one.getValue())));
    return variables;
  }

  /** The text, with each list that it spells out built in the same way. */
  public String in(String text) {
    return IN_TEXT
        .matcher(text)
        .replaceAll(
            found -> {
              String wanted = found.group(2);
              String variable = "OMPI_MCA_" + found.group(1);
              String value =
                  found.group(1) == null
                      ? transports(wanted, situation).toString()
                      : of(Map.of(variable, wanted)).getOrDefault(variable, wanted);
              return Matcher.quoteReplacement(
                  text.substring(found.start(), found.start(2)) + value);
            });
  }

  private static TransportList transports(String value, Situation situation) {
    NameList wanted = NameList.parse(value);
    TransportList list = TransportList.inForce(situation);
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
          situation
              .value(name)
              .map(now -> amount(now, name))
              .filter(now -> value.startsWith(">") ? now >= wanted : now <= wanted)
              .isPresent();
      return met ? Map.of() : Map.of(name, bound);
    }
    if (name.equals(TCP_EXCLUDE) && situation.value(TCP_INCLUDE).isPresent()) {
      // Open MPI drops btl tcp where both lists are set.
      NameList left = situation.list(TCP_INCLUDE).without(NameList.parse(value).names());
      return left.excluding() ? Map.of() : Map.of(TCP_INCLUDE, left.toString());
    }
    if (name.equals(TCP_EXCLUDE) || name.equals("HWLOC_COMPONENTS")) {
      Stream<String> both =
          Stream.concat(
              situation.list(name).names().stream(), NameList.parse(value).names().stream());
      return Map.of(name, String.join(",", both.distinct().toList()));
    }
    return Map.of(name, value);
  }

  private String without(String name, List<String> unwanted) {
    NameList list = situation.list(name);
    if (name.equals(Libfabric.PROVIDER) && !list.excluding()) {
      // It also takes other cases and layered names, such as verbs;ofi_rxm.
      List<String> left =
          list.names().stream().filter(one -> !unwanted.contains(Libfabric.core(one))).toList();
      return new NameList(left.isEmpty(), left.isEmpty() ? unwanted : left).toString();
    }
    NameList left = list.without(unwanted);
    boolean cutOff =
        name.equals("OMPI_MCA_btl")
            && !situation.oneNode()
            && !left.excluding()
            && !left.equals(list)
            && List.of("self", "vader", "sm", "smcuda").containsAll(left.names())
            && !unwanted.contains("smcuda");
    return left + (cutOff ? ",tcp" : "");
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
