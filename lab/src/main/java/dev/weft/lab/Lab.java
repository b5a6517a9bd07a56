package dev.weft.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A place to run a bash script. On its PATH are the packaged {@code weft}, this JDK's {@code java}
 * and the tools in {@code lab/bin}.
 */
public final class Lab {
  /** The root of the source tree. */
  public static final Path CHECKOUT = Path.of(System.getProperty("weft.checkout", "."));

  static final Path HOME = home();
  private static final Path SCRIPTS = CHECKOUT.resolve("lab");

  private final List<String> wrapper;
  private final Map<String, String> environment = new HashMap<>();
  private Duration limit = Duration.ofMinutes(5);

  private Lab(List<String> wrapper) {
    this.wrapper = wrapper;
  }

  /** This machine as it is. Not for real MPIs, which would use its every interface. */
  public static Lab here() {
    return new Lab(List.of());
  }

  /** node1 of {@code count} hosts made of namespaces, joined by fast0 and slow0. */
  public static Lab hosts(int count) {
    require(Namespaces.PERMITTED, "network namespaces need root and iproute2");
    return new Lab(List.of(SCRIPTS.resolve("two-hosts").toString()))
        .env("LAB_HOSTS", Integer.toString(count));
  }

  /** Like {@link #hosts}, with Slurm running. */
  public static Lab slurm(int count) {
    require(Namespaces.PERMITTED, "network namespaces need root and iproute2");
    require(Files.isExecutable(Path.of("/usr/sbin/slurmctld")), "Slurm is not installed");
    return new Lab(List.of(SCRIPTS.resolve("slurm").toString()))
        .env("LAB_HOSTS", Integer.toString(count));
  }

  /** The first of one or two emulated guests, each with the Soft-RoCE device rxe0. */
  public static Lab rdmaGuests(int count) {
    require(Namespaces.PERMITTED, "network namespaces need root and iproute2");
    require(Files.isDirectory(HOME.resolve("kernel/boot")), "the guest kernel is not installed");
    String guest = SCRIPTS.resolve("rdma-guest").toString();
    return new Lab(count == 2 ? List.of(guest, "-2") : List.of(guest))
        .limit(Duration.ofMinutes(10));
  }

  /** A system with glibc 2.28 and no Java, which sees only {@code folder} of this machine. */
  public static Lab oldLinux(Path folder) {
    require(Namespaces.PERMITTED, "network namespaces need root and iproute2");
    require(Files.isDirectory(HOME.resolve("old-linux")), "glibc 2.28 is not installed");
    return new Lab(List.of(SCRIPTS.resolve("old-linux").toString(), folder.toString()))
        .env("LAB_OLD_LINUX", HOME.resolve("old-linux").toString());
  }

  /** Skips the test where something is missing; with {@code CI=true}, fails it. */
  public static void require(boolean present, String missing) {
    if (!present && "true".equals(System.getenv("CI"))) {
      throw new AssertionError("a skip is a failure in CI: " + missing);
    }
    assumeTrue(present, missing);
  }

  public Lab env(String name, String value) {
    environment.put(name, value);
    return this;
  }

  /** In a real locale that writes 1.000,5. */
  public Lab inGerman() {
    require(Files.isDirectory(HOME.resolve("locales")), "the German locale is not compiled");
    return env("LOCPATH", HOME.resolve("locales").toString()).env("LC_ALL", "de_DE.UTF-8");
  }

  public Lab limit(Duration limit) {
    this.limit = limit;
    return this;
  }

  /** Runs the script, with no input, in the current directory. */
  public Outcome run(String script) {
    List<String> command = new ArrayList<>(wrapper);
    command.addAll(List.of("bash", "-c", script));
    ProcessBuilder builder = new ProcessBuilder(command).redirectInput(new File("/dev/null"));
    prepare(builder.environment());
    try {
      return finish(builder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private void prepare(Map<String, String> variables) {
    String jdk = System.getProperty("java.home");
    variables.put("JAVA_HOME", jdk);
    variables.put(
        "PATH",
        String.join(
            ":",
            CHECKOUT.resolve("cli/target/weft/bin").toString(),
            jdk + "/bin",
            SCRIPTS.resolve("bin").toString(),
            System.getenv("PATH"),
            "/usr/sbin:/sbin"));
    variables.put("LAB_STACKS", HOME.resolve("stacks").toString());
    variables.put("LAB_KERNEL", HOME.resolve("kernel").toString());
    variables.put("LAB_BUILD", HOME.resolve("build").toString());
    variables.put("LAB_TIMEOUT", Long.toString(limit.toSeconds()));
    variables.putAll(environment);
  }

  private Outcome finish(ProcessBuilder builder) throws IOException, InterruptedException {
    Path out = Files.createTempFile("weft-lab", ".out");
    Path err = Files.createTempFile("weft-lab", ".err");
    try {
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      // The lab's scripts keep the limit themselves; this is for what runs outside them.
      if (!process.waitFor(limit.plusSeconds(15).toSeconds(), TimeUnit.SECONDS)) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
      return new Outcome(process.waitFor(), text(out), text(err));
    } finally {
      Files.delete(out);
      Files.delete(err);
    }
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  private static Path home() {
    Map<String, String> variables = System.getenv();
    String cache = variables.getOrDefault("XDG_CACHE_HOME", variables.get("HOME") + "/.cache");
    return Path.of(variables.getOrDefault("LAB_HOME", cache + "/weft-lab"));
  }

  /** Asked once, and only by tests that need them. */
  private static final class Namespaces {
    static final boolean PERMITTED = here().run("unshare --net ip link").status() == 0;
  }
}
