package dev.weft.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A clone of the checkout, with its uncommitted changes to the files that git knows. The tests that
 * build share it, because a build in the checkout would replace the jars that they run on.
 */
final class FreshClone {
  static final String VERSION = System.getProperty("weft.version");

  private static final Path ROOT = Lab.CHECKOUT.resolve("cli/target/fresh clone");
  private static boolean made;

  private FreshClone() {}

  /** Runs a script in the clone, with no more on the PATH than a new user has. */
  static Outcome run(String script) {
    Lab.require(Files.exists(Lab.CHECKOUT.resolve(".git")), "the source is not a git checkout");
    if (!made) {
      Outcome cloning =
          newUser()
              .run(
                  """
                  set -e
                  rm -rf "$clone"
                  git clone -q "file://$checkout" "$clone"
                  git -C "$checkout" diff --binary HEAD | git -C "$clone" apply --index --allow-empty
                  """);
      assertThat(cloning.status()).as("%s", cloning).isZero();
      made = true;
    }
    return newUser().run("cd \"$clone\"\n" + script);
  }

  /** The standard output of a script in which every step must succeed. */
  static String output(String script) {
    Outcome outcome = run("set -e\n" + script);
    assertThat(outcome.status()).as("%s", outcome).isZero();
    return outcome.out();
  }

  private static Lab newUser() {
    return Lab.here()
        .env("PATH", System.getenv("PATH"))
        .env("JAVA_HOME", System.getenv().getOrDefault("JAVA_HOME", ""))
        .env("WEFT_AOT", "0")
        .env("checkout", Lab.CHECKOUT.toString())
        .env("clone", ROOT.toString());
  }
}
