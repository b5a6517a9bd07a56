package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The table of modules in docs/architecture.md is the code's own graph. */
class ArchitectureTest {
  record Row(String module, List<String> needs) {}

  static Stream<Row> rows() {
    return Pattern.compile("(?m)^\\| `(\\w+)` \\|.*\\|(.*)\\|$")
        .matcher(text("docs/architecture.md"))
        .results()
        .map(row -> new Row(row.group(1), all("`(\\w+)`", row.group(2))))
        .filter(row -> Files.exists(Lab.CHECKOUT.resolve(row.module + "/pom.xml")));
  }

  @Test
  void theTableHasEveryModule() {
    assertThat(rows().map(Row::module))
        .containsExactlyInAnyOrderElementsOf(all("<module>(\\w+)<", text("pom.xml")));
  }

  @ParameterizedTest
  @MethodSource("rows")
  void aModuleNeedsWhatTheTableSays(Row row) {
    String shipped = ">weft-(\\w+)</artifactId>\\s*<version>[^<]*</version>\\s*</dependency>";
    assertThat(all(shipped, text(row.module + "/pom.xml")))
        .containsExactlyInAnyOrderElementsOf(row.needs);
    if (!row.module.equals("lab")) {
      String descriptor = text(row.module + "/src/main/java/module-info.java");
      assertThat(all("requires (?:transitive )?dev\\.weft\\.(\\w+);", descriptor))
          .containsExactlyInAnyOrderElementsOf(row.needs);
    }
  }

  @Test
  void theLibraryExportsOnePackage() {
    assertThat(all("exports ([\\w.]+);", text("mpi/src/main/java/module-info.java")))
        .containsExactly("dev.weft.mpi");
  }

  @ParameterizedTest
  @CsvSource({"diagnose", "ranks", "measure", "cli"})
  void noProcessIsStartedPastTheGuardsOfCluster(String module) throws IOException {
    try (Stream<Path> files = Files.walk(Lab.CHECKOUT.resolve(module + "/src/main/java"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .noneMatch(file -> Shown.text(file).matches("(?s).*(ProcessBuilder|\\.exec\\().*"));
    }
  }

  private static String text(String file) {
    return Shown.text(Lab.CHECKOUT.resolve(file));
  }

  private static List<String> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }
}
