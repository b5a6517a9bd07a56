package dev.weft.commands.shared.record;

import dev.weft.cluster.job.Jvm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes a rank keep a record: by the library in Java, and else by the preloaded shim. */
final class RecordingSetup {
  private static final String SHIM = "libweft-shim.so";

  /**
   * A shell on the rank's host, so that what is preloaded there stays. AddressSanitizer refuses to
   * run behind another library unless it is told to.
   */
  private static final String PRELOAD =
      "export LD_PRELOAD=\"$1${LD_PRELOAD:+:$LD_PRELOAD}\""
          + " ASAN_OPTIONS=\"verify_asan_link_order=0:$ASAN_OPTIONS\"; shift; exec \"$@\"";

  /** LD_PRELOAD cannot hold a path with a space, but the loader's search path can. */
  private static final String SEARCH =
      "export LD_LIBRARY_PATH=\"${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$1\"; shift; ";

  private RecordingSetup() {}

  static void requireShim(String asked) {
    Path shim = Jvm.lib().resolve(SHIM);
    if (!Files.isReadable(shim)) {
      throw new IllegalArgumentException(
          "%s needs %s for a program that is not Java, and this weft was built without it."
                  .formatted(asked, shim)
              + " Install a C compiler, and run ./mvnw package -DskipTests in weft's source");
    }
  }

  /** The words that start one rank with {@code NAME=VALUE}, which asks for the record. */
  static List<String> around(List<String> program, String variable, boolean java) {
    List<String> words = new ArrayList<>(List.of("/usr/bin/env", variable));
    Path shim = Jvm.lib().resolve(SHIM);
    if (!java && shim.toString().contains(" ")) {
      words.addAll(List.of("/bin/sh", "-c", SEARCH + PRELOAD, "weft", Jvm.lib().toString(), SHIM));
    } else if (!java) {
      words.addAll(List.of("/bin/sh", "-c", PRELOAD, "weft", shim.toString()));
    }
    words.addAll(program);
    return words;
  }
}
