package dev.weft.junit;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Each is a configuration parameter of JUnit, or else a variable such as WEFT_JUNIT_TIMEOUT. */
record JunitSettings(ExtensionContext context) {
  /** Empty for the built-in engine. */
  List<String> launcher() {
    return words("weft.junit.launcher");
  }

  List<String> options() {
    return words("weft.junit.options");
  }

  Duration timeout() {
    String seconds = text("weft.junit.timeout").orElse("30");
    if (!seconds.matches("[1-9][0-9]{0,8}")) {
      throw new ExtensionConfigurationException(
          "weft.junit.timeout=" + seconds + " is not a positive number of seconds");
    }
    return Duration.ofSeconds(Long.parseLong(seconds));
  }

  private List<String> words(String name) {
    return text(name).map(text -> List.of(text.split("\\s+"))).orElse(List.of());
  }

  private Optional<String> text(String name) {
    String variable = name.replace('.', '_').toUpperCase(Locale.ROOT);
    return context
        .getConfigurationParameter(name)
        .or(() -> Optional.ofNullable(System.getenv(variable)))
        .map(String::strip)
        .filter(text -> !text.isEmpty());
  }
}
