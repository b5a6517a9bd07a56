package dev.weft.cluster.site;

import dev.weft.diagnose.report.HostNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The host that weft runs on. */
public final class ThisHost {
  private ThisHost() {}

  /** By its name alone: to ask a resolver could take long. */
  public static boolean is(String host) {
    String name = HostNames.plain(host);
    try {
      String own = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
      return List.of(HostNames.plain(own), "localhost", "127.0.0.1").contains(name);
    } catch (IOException _) {
      return name.equals("localhost");
    }
  }
}
