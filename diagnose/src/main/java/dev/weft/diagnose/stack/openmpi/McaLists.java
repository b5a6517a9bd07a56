package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.stack.JobSetup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes a parameter that holds a list, and keeps all else that the list in force gives. */
record McaLists(JobSetup setup) {
  private static final String TCP_INCLUDE = Mca.PREFIX + TcpLinks.INCLUDE;
  private static final String TCP_EXCLUDE = Mca.PREFIX + TcpLinks.EXCLUDE;
  private static final Pattern IN_TEXT = Pattern.compile("--mca (\\w+) (\\^[\\w,]*\\w)");

  /** Empty where the value adds to no list and takes from none. */
  Optional<Map<String, String>> variablesFor(String name, String value) {
    NameList wanted = NameList.parse(value);
    if (value.startsWith("^")) {
      return Optional.of(Map.of(name, without(name, wanted.names())));
    }
    if (!name.equals(TCP_EXCLUDE)) {
      return Optional.empty();
    }
    if (setup.value(TCP_INCLUDE).isEmpty()) {
      return Optional.of(Map.of(name, setup.list(name).joinedWith(wanted)));
    }
    // Open MPI drops btl tcp where both lists are set.
    NameList left = setup.list(TCP_INCLUDE).without(wanted.names());
    return Optional.of(left.excluding() ? Map.of() : Map.of(TCP_INCLUDE, left.toString()));
  }

  /** The text, with each {@code --mca NAME ^LIST} built in the same way. */
  String in(String text) {
    return IN_TEXT
        .matcher(text)
        .replaceAll(
            found -> {
              String list =
                  excluding(Mca.PREFIX + found.group(1), NameList.parse(found.group(2)).names())
                      .orElse(found.group(2));
              return Matcher.quoteReplacement("--mca " + found.group(1) + " " + list);
            });
  }

  /** The value without those names; empty where it is the one in force. */
  Optional<String> excluding(String variable, List<String> unwanted) {
    Optional<String> value = Optional.of(without(variable, unwanted));
    return value.equals(setup.value(variable)) ? Optional.empty() : value;
  }

  private String without(String variable, List<String> unwanted) {
    NameList list = setup.list(variable);
    NameList left = list.without(unwanted);
    boolean cutOff =
        variable.equals(Mca.PREFIX + "btl")
            && !setup.oneNode()
            && !left.excluding()
            && !left.equals(list)
            && List.of("self", "vader", "sm", "smcuda").containsAll(left.names())
            && !unwanted.contains("smcuda");
    return left + (cutOff ? ",tcp" : "");
  }
}
