package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual points at nothing that is missing, and misses no command or option. */
class PagesTest {
  private static final Path README = Lab.CHECKOUT.resolve("README.md");
  private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#\\s]*)(?:#([^)]+))?\\)");
  private static final Pattern SCRIPT =
      Pattern.compile("(?<![\\w/])(?:\\./mvnw|(?:scripts|benchmarks|lab|\\.ci)/[\\w/-]+)");

  static List<Path> pages() {
    return Shown.pages();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToAFileAndAHeading(Path page) {
    LINK.matcher(Shown.text(page))
        .results()
        .forEach(
            link -> {
              Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
              assertThat(target).exists();
              if (link.group(2) != null) {
                assertThat(anchors(target)).as(link.group()).contains(link.group(2));
              }
            });
  }

  @ParameterizedTest
  @MethodSource("pages")
  void theScriptsThatAreShownExist(Path page) {
    SCRIPT
        .matcher(String.join("\n", Shown.code(page)))
        .results()
        .forEach(script -> assertThat(Lab.CHECKOUT.resolve(script.group())).isExecutable());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void theReadmeLeadsToEveryPage(Path page) {
    if (!page.equals(README)) {
      assertThat(Shown.text(README)).contains("](" + Lab.CHECKOUT.relativize(page) + ")");
    }
  }

  @ParameterizedTest
  @MethodSource("dev.weft.cli.CommandLineTest#commands")
  void aCommandHasAPageThatNamesItsOptions(String name) {
    Path docs = Lab.CHECKOUT.resolve("docs");
    String text =
        Shown.text(docs.resolve(name + ".md")) + Shown.text(docs.resolve("command-line.md"));

    assertThat(Main.commandLine().getSubcommands().get(name).getCommandSpec().options())
        .filteredOn(option -> !option.hidden())
        .allMatch(option -> Stream.of(option.names()).anyMatch(one -> text.contains("`" + one)));
  }

  private static List<String> anchors(Path page) {
    return Shown.text(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(
            line -> line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
        .toList();
  }
}
