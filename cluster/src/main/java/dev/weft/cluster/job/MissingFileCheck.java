package dev.weft.cluster.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes a host that lacks a file say so, where a launcher would say something obscure. */
public final class MissingFileCheck {
  private static final String COMPLAINT = "weft: a file is missing on this host: ";

  private MissingFileCheck() {}

  /**
   * The program behind a test for the files. They reach the shell as arguments, not as its text.
   *
   * @param status with which to exit where one is missing
   */
  public static List<String> require(List<Path> files, int status, List<String> program) {
    String test =
        "[ -r \"$1\" ] || { echo \"[$(uname -n):$(printf %%05d $$)] %s$1\" >&2; exit %d; }; shift; "
            .formatted(COMPLAINT, status);
    String script = test.repeat(files.size()) + "exec \"$@\"";
    List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", script, "weft"));
    files.forEach(file -> words.add(file.toString()));
    words.addAll(program);
    return words;
  }

  public static boolean complainsIn(String output) {
    return output.contains(COMPLAINT);
  }
}
