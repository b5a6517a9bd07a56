package dev.weft.cli;

import dev.weft.diagnose.secret.Secrets;
import dev.weft.diagnose.settings.TypedSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds the secrets that weft was started with, before a message can quote an argument. */
final class GivenSecrets {
  private GivenSecrets() {}

  static Secrets of(List<String> arguments, Map<String, String> environment) {
    Secrets secrets = Secrets.NONE.andNamed(environment);
    List<String> others = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String[] parts = arguments.get(i).split("=", 2);
      if (parts[0].matches("--(with|try|vary)")
          && (parts.length == 2 || i + 1 < arguments.size())) {
        String value = parts.length == 2 ? parts[1] : arguments.get(++i);
        // What a user varies is a setting, unless its name says otherwise.
        secrets = parts[0].equals("--vary") ? secrets : andSettings(secrets, parts[0], value);
      } else {
        others.add(arguments.get(i));
      }
    }
    return secrets.andIn(others);
  }

  private static Secrets andSettings(Secrets secrets, String option, String text) {
    try {
      TypedSettings settings = TypedSettings.parse(text);
      Map<String, String> variables = settings.variables();
      return (option.equals("--try")
              ? secrets.andCompared(variables)
              : secrets.andSuspected(variables))
          .andIn(settings.flags());
    } catch (IllegalArgumentException _) {
      // The command will refuse it, and quote it.
      return secrets.andIn(List.of(text.split("[\\s'\"]+", -1)));
    }
  }
}
