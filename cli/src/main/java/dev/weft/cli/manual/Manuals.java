package dev.weft.cli.manual;

import dev.weft.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Run by {@code scripts/package}. */
public final class Manuals {
  private Manuals() {}

  /** Takes the folder {@code share}, and writes each file where its reader looks for it. */
  public static void main(String[] arguments) throws IOException {
    Path share = Path.of(arguments[0]);
    write(share.resolve("man/man1/weft.1"), ManPage.of(Main.commandLine(), Main.version()));
    write(share.resolve("bash-completion/completions/weft"), Completion.bash(Main.commandLine()));
    write(share.resolve("zsh/site-functions/_weft"), Completion.zsh(Main.commandLine()));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(file, text);
  }
}
