package dev.weft.diagnose.settings;

import dev.weft.diagnose.detect.Check;
import java.util.List;

/** Every check of settings. */
public final class SettingsChecks {
  private SettingsChecks() {}

  public static List<Check> all() {
    return List.of(new NameCheck(), new ValueCheck(), new TcpCheck());
  }
}
