package dev.weft.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What someone gets who starts from {@code git clone}. */
class SourceIT {
  @Test
  void aFreshCloneBuildsItselfAndGivesTheVerdictThatTheReadmeShows() throws IOException {
    Matcher block =
        Pattern.compile("(?s)```console\n\\$ (.*?)\n(.*?)\\.{3}\n```")
            .matcher(Files.readString(Lab.CHECKOUT.resolve("README.md")));
    assertThat(block.find()).isTrue();

    Outcome outcome = FreshClone.run(block.group(1));

    assertThat(outcome.out()).as("%s", outcome).startsWith(block.group(2));
    assertThat(outcome.status()).isEqualTo(1);
  }

  @Tag("slow")
  @Test
  void anotherProjectBuildsTestsAndRunsAgainstTheInstalledLibrary(@TempDir Path folder)
      throws IOException {
    // The user's repository is only read, so the project sees nothing of ours but what is
    // installed.
    String script =
        """
        maven() { "$clone/mvnw" -B -q -Dmaven.repo.local='%1$s/repository' -Dmaven.repo.local.tail='%2$s' "$@" >&2; }
        maven install -DskipTests
        cp -R examples/maven '%1$s/project'
        cd '%1$s/project'
        maven test
        jar=$(echo ../repository/dev/weft/weft-mpi/*/weft-mpi-%3$s.jar)
        '%4$s' -jar $jar -n 3 '%4$s' --enable-native-access=dev.weft.mpi -p $jar:target/classes -m ring/org.example.Ring
        """
            .formatted(
                folder,
                System.getProperty("localRepository"),
                FreshClone.VERSION,
                Path.of(System.getProperty("java.home"), "bin/java"));

    assertThat(FreshClone.output(script)).isEqualTo("the numbers of 3 ranks add up to 3\n");

    Path group = folder.resolve("repository/dev/weft");
    String artifact = "%s/weft-mpi/%2$s/weft-mpi-%2$s".formatted(group, FreshClone.VERSION);
    assertThat(group.toFile().list())
        .containsExactlyInAnyOrder("weft-mpi", "weft-mpijava", "weft-junit");
    assertThat(folder.resolve("project/target/surefire-reports/org.example.RingTest.txt"))
        .content()
        .contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");
    assertThat(Files.readString(Path.of(artifact + ".pom")))
        .contains("Apache-2.0")
        .doesNotContain("<dependency>", "<parent>");
    assertThat(FreshClone.output("unzip -Z1 " + artifact + "-sources.jar"))
        .contains("dev/weft/mpi/Communicator.java");
    assertThat(FreshClone.output("unzip -Z1 " + artifact + "-javadoc.jar"))
        .contains("dev/weft/mpi/Communicator.html")
        .doesNotContain("dev/weft/mpi/builtin");
  }

  @Test
  @Tag("slow")
  void theApiCheckFailsOnABreak(@TempDir Path folder) {
    Outcome outcome =
        FreshClone.run(
            """
            git clone -q . %1$s && git diff --binary HEAD | git -C %1$s apply --allow-empty
            cd %1$s
            git grep -lw barrier mpi/src/main/java | xargs sed -i 's/\\bbarrier\\b/meet/g'
            scripts/api-check
            """
                .formatted(folder));

    assertThat(outcome.status()).as("%s", outcome).isEqualTo(1);
    assertThat(outcome.out()).containsPattern("Communicator.barrier\\(\\):METHOD_REMOVED");
  }

  @Test
  void theApiCheckSaysThatAShallowCloneCannotBeChecked(@TempDir Path folder) {
    Outcome outcome =
        FreshClone.run(
            """
            git clone -q --depth 1 --no-tags "file://$clone" %1$s
            cp scripts/api-check %1$s/scripts && git rev-parse HEAD~ >%1$s/mpi/api-baseline
            %1$s/scripts/api-check
            """
                .formatted(folder));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("was not checked", "git fetch --unshallow");
  }
}
