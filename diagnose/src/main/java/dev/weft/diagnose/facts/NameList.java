package dev.weft.diagnose.facts;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A choice as Open MPI, UCX and libfabric spell it: only {@code a,b}, or all but {@code ^a,b}. */
public record NameList(boolean excluding, List<String> names) {
  public NameList {
    names = List.copyOf(names);
  }

  /** An empty value allows everything. */
  public static NameList parse(String value) {
    String text = value.strip();
    boolean excluding = text.isEmpty() || text.startsWith("^");
    return new NameList(
        excluding,
        Arrays.stream(text.replaceFirst("^\\^+", "").split(",", -1))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .toList());
  }

  public boolean allows(String name) {
    return names.contains(name) != excluding;
  }

  /** Allows what this list does, less the others. If that leaves nothing, it allows the rest. */
  public NameList without(List<String> others) {
    if (excluding) {
      return new NameList(true, Stream.concat(names.stream(), others.stream()).distinct().toList());
    }
    List<String> left = names.stream().filter(name -> !others.contains(name)).toList();
    return left.isEmpty() ? new NameList(true, others) : new NameList(false, left);
  }

  /** The names of both lists, each once, for a variable that takes no caret. */
  public String joinedWith(NameList more) {
    return Stream.concat(names.stream(), more.names.stream())
        .distinct()
        .collect(Collectors.joining(","));
  }

  @Override
  public String toString() {
    return (excluding && !names.isEmpty() ? "^" : "") + String.join(",", names);
  }
}
