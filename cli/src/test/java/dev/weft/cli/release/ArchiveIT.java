package dev.weft.cli.release;

import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Main;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The archive of {@code scripts/package}, unpacked into a path with spaces. */
class ArchiveIT {
  private static final String PI = "pi is 3.1415926536 (2 ranks)\n";
  private static final Set<String> COMMANDS = Main.commandLine().getSubcommands().keySet();

  @TempDir static Path folder;
  private static Path archive;
  private static Path top;

  @BeforeAll
  static void packageAndUnpack() {
    archive = Path.of(FreshClone.output("umask 077; scripts/package " + folder + "/out").strip());
    top = folder.resolve("shared apps/weft-" + FreshClone.VERSION);
    output("chmod 755 .; mkdir -m 755 'shared apps'; tar -xpzf " + archive + " -C 'shared apps'");
  }

  private static Outcome run(Lab lab, String script) {
    return lab.env("top", top.toString()).run("set -e; cd " + folder + "\n" + script);
  }

  private static String output(String script) {
    Outcome outcome = run(Lab.here(), script);
    assertThat(outcome.status()).as("%s", outcome).isZero();
    return outcome.out();
  }

  @Test
  void itIsOneSmallFileWithAChecksumAndOneFolderInside() throws IOException {
    String name = archive.getFileName().toString();

    assertThat(folder.resolve("out").toFile().list()).containsOnly(name, name + ".sha256");
    assertThat(Files.size(archive)).isLessThanOrEqualTo(70_000_000);
    assertThat(output("cd out; sha256sum -c *.sha256")).endsWith(".tar.gz: OK\n");
    assertThat(output("ls -A 'shared apps'")).isEqualTo("weft-" + FreshClone.VERSION + "\n");
  }

  @Test
  void aUserWithNoHomeAndNoJavaRunsItThroughALinkFromAReadOnlyFolder() {
    Outcome outcome =
        run(
            Lab.hosts(1),
            """
            mount --bind -o ro "$top" "$top"
            mount -t tmpfs none /usr/lib/jvm
            mkdir -m 755 /run/bin
            ln -s "$top/bin/weft" /run/link
            ln -s ../link /run/bin/weft
            ln -s "$(type -P mpirun.openmpi)" /run/bin/mpirun
            cd "$top"
            setpriv --reuid 65534 --regid 65534 --clear-groups \\
                env -i HOME=/nonexistent PATH=/run/bin:/usr/bin:/bin TMPDIR=$TMPDIR bash -ec '
                type -P java || weft run -n 2 --with=--oversubscribe -- examples/Pi.java
                weft run -n 2 --engine builtin -- examples/Pi.java
                weft doctor --format json | grep -A1 \\"observed | grep -o shm'
            ls -A $TMPDIR | grep weft || true
            """);

    assertThat(outcome).isEqualTo(new Outcome(0, PI + PI + "shm\n", ""));
  }

  @Test
  void itStartsRanksOnOtherHostsForAUserWithNoHome() {
    Outcome outcome =
        run(
            Lab.hosts(2).env("HOME", "/proc").env("XDG_CACHE_HOME", ""),
            """
            cd "$(mktemp -d)"
            %1$s "$top/bin/weft" run --hosts node1,node2 -- "$top/examples/Pi.java"
            %1$s "$top/bin/weft" doctor --hosts node1,node2 --via tcp:fast0 | grep ^Inspected
            ls -A
            """
                .formatted(OMPI4.with()));

    assertThat(outcome.out()).as("%s", outcome).matches("\\Q" + PI + "\\EInspected +node.*2.?\n");
  }

  @Test
  void itRunsOnGlibc228() {
    Outcome outcome =
        Lab.oldLinux(top)
            .run(
                """
                getconf GNU_LIBC_VERSION
                bin/weft run -n 2 -- examples/Pi.java
                bin/weft doctor | grep -o '^Observed *shm'
                LD_BIND_NOW=1 LD_PRELOAD=lib/libweft-shim.so bash -c 'grep -om1 libweft-shim /proc/$$/maps; :'
                """);

    assertThat(outcome)
        .isEqualTo(new Outcome(0, "glibc 2.28\n" + PI + "Observed    shm\nlibweft-shim\n", ""));
  }

  @Test
  void aFileThatNeedsANewerGlibcIsRefused() {
    Outcome outcome =
        FreshClone.run(
            """
            cp /bin/true cli/target/weft/lib/newer
            trap 'rm cli/target/weft/lib/newer' EXIT
            scripts/package %s/refused
            """
                .formatted(folder));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("lib/newer needs glibc 2.3");
    assertThat(folder.resolve("refused")).isEmptyDirectory();
  }

  @Test
  void theStartUpCacheStillServesWhereItIsUnpacked() {
    assertThat(output("_JAVA_OPTIONS=-Xlog:class+load \"$top/bin/weft\" --version"))
        .contains("dev.weft.cli.Main source: shared objects file");
  }

  @Test
  void theManPageHasEveryCommand() {
    Outcome page =
        run(Lab.here(), "env -u MANPATH PATH=\"$top/bin:$PATH\" MANWIDTH=80 man --warnings weft");

    assertThat(page.err()).isEmpty();
    assertThat(COMMANDS).allMatch(name -> page.out().contains("weft " + name + " ["));
    assertThat(page.out()).contains("--hosts A,B", "weft info --with '--mca pml ucx'");
  }

  @ParameterizedTest
  @CsvSource({
    "bash, weft doc, weft doctor",
    "bash, weft doctor --no-, weft doctor --no-probe",
    "bash, weft bench --format o, weft bench --format osu",
    "bash, weft explain shar, weft explain shared apps/",
    "bash, weft bench lat, weft bench latency",
    "zsh, weft bench lat, weft bench latency",
    "zsh, weft doc, weft doctor",
    "zsh, weft doctor --no-, weft doctor --no-probe",
    "zsh, weft bench --format o, weft bench --format osu",
    "zsh, weft explain shar, weft explain shared apps"
  })
  void aRealShellCompletes(String shell, String typed, String completed) {
    String start =
        shell.equals("bash")
            ? "source \"$top/share/bash-completion/completions/weft\""
            : "fpath+=(\"$top/share/zsh/site-functions\"); autoload -U compinit; compinit -uD";
    Outcome outcome =
        run(
            Lab.here().env("start", start).env("typed", typed).env("checkout", "" + Lab.CHECKOUT),
            "zsh -f \"$checkout/cli/src/test/sh/press-tab\" " + shell + " \"$start\" \"$typed\"");

    assertThat(outcome.out().strip()).as("%s", outcome).isEqualTo(completed);
  }

  @Test
  void theModuleFileFindsItThroughALinkAndUnloads() {
    String out =
        output(
            """
            mkdir -p modules/weft
            ln -s "$top"/share/modulefiles/weft/* modules/weft
            source /usr/share/modules/init/bash
            export MANPATH=/usr/share/man
            module use modules
            module load weft
            type -P weft; man -w weft
            module unload weft
            echo "$PATH $MANPATH" | grep -c 'shared apps' || true
            """);

    assertThat(out.lines()).containsExactly(top + "/bin/weft", top + "/share/man/man1/weft.1", "0");
  }

  @Test
  void itReadsAPackedLog() {
    assertThat(
            output(
                "echo 'Total wall time: 0:00:03' | xz >log.xz; \"$top/bin/weft\" explain log.xz"))
        .startsWith("clean");
  }

  @Test
  void everythingThatIsBundledHasItsLicence() throws IOException {
    List<String> listed =
        Files.readAllLines(top.resolve("licenses/README")).stream()
            .filter(line -> line.matches("\\S+\\.jar .*"))
            .toList();

    for (String jar : output("cd \"$top/lib\"; ls *.jar | grep -v ^weft-").lines().toList()) {
      boolean hasText = Files.isDirectory(top.resolve("licenses/" + jar.replace(".jar", "")));
      assertThat(listed)
          .filteredOn(line -> jar.matches(line.split(" ", 2)[0].replace("*", ".*")))
          .singleElement()
          .matches(
              line -> hasText || line.contains("Apache-2.0") || line.contains("0BSD"),
              "has its text or LICENSE's, or needs none");
    }
    assertThat(top.resolve("LICENSE")).content().contains("Apache License");
    assertThat(top.resolve("runtime/legal/java.base/LICENSE")).content().contains("CLASSPATH");
  }
}
