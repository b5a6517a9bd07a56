package dev.weft.cluster.site;

import java.nio.file.Path;
import java.util.Map;

/** Where weft keeps what it can make again. */
public final class UserCache {
  private UserCache() {}

  public static Path folder(Map<String, String> environment) {
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    String cache = environment.getOrDefault("XDG_CACHE_HOME", "");
    return Path.of(cache.isEmpty() ? home + "/.cache" : cache, "weft");
  }
}
