package dev.weft.mpi.engine;

import dev.weft.mpi.MpiException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** An environment variable that the library reads. It stands where it is used. */
public record LibraryVariable(String name, String defaultValue, String description) {
  /** A setting whose values are the constants of an enum, in lower case. */
  public static <E extends Enum<E>> LibraryVariable choice(
      String name, E defaultValue, String subject) {
    return new LibraryVariable(
        name, word(defaultValue), subject + ": " + words(defaultValue.getDeclaringClass()));
  }

  public String text(Map<String, String> environment) {
    String value = environment.getOrDefault(name, "").strip();
    return value.isEmpty() ? defaultValue : value;
  }

  public long number(Map<String, String> environment, long least, long most) {
    String value = text(environment);
    if (value.matches("[0-9]{1,18}")) {
      long number = Long.parseLong(value);
      if (number >= least && number <= most) {
        return number;
      }
    }
    throw invalid(value, "a number from " + least + " to " + most);
  }

  public <E extends Enum<E>> E constant(Map<String, String> environment, Class<E> type) {
    String value = text(environment);
    for (E constant : type.getEnumConstants()) {
      if (word(constant).equalsIgnoreCase(value)) {
        return constant;
      }
    }
    throw invalid(value, "one of " + words(type));
  }

  MpiException invalid(String value, String expected) {
    return new MpiException(name + "=" + value + " is not " + expected);
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static <E extends Enum<E>> String words(Class<E> type) {
    return Arrays.stream(type.getEnumConstants())
        .map(LibraryVariable::word)
        .collect(Collectors.joining(", "));
  }
}
