package dev.weft.cli.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.rules.Rule;
import dev.weft.lab.Lab;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TerminalTextTest {
  private static String printed(Consumer<TerminalText> writer) {
    StringWriter text = new StringWriter();
    writer.accept(new TerminalText(new PrintWriter(text), false));
    return text.toString();
  }

  @Property(seed = "80", tries = 200)
  void wrappedTextFitsAndLosesNothing(
      @ForAll @Size(max = 8)
          List<@StringLength(max = 200) @Chars({'a', 'b', '/', ','}) String> words,
      @ForAll @IntRange(max = 60) int indent) {
    String text = String.join(" ", words);

    String page =
        printed(
            out -> {
              out.paragraph(" ".repeat(indent), text);
              out.heading(text);
              out.verdict(Verdict.CLEAN, text);
            });

    assertThat(page.lines()).allMatch(line -> line.length() <= TerminalText.WIDTH);
    assertThat(page).isEqualToIgnoringWhitespace(text + text + "clean:" + text);
  }

  @Test
  void everyRuleFitsInAsciiButForWhatCannotBeSplit() {
    List<Rule> rules = Catalogue.builtIn().search("");

    String page =
        printed(
            out -> {
              new RuleView(out).list(rules);
              rules.forEach(new RuleView(out)::one);
            });

    assertThat(page.lines().filter(line -> line.length() > TerminalText.WIDTH))
        .allMatch(line -> line.matches(" *https?://\\S+"));
    assertThat(rules).isNotEmpty().allMatch(rule -> page.contains(rule.id()));
    assertThat(page).matches("\\p{ASCII}*");
  }

  @Test
  void aContinuedCommandMeansTheSameToAShell() {
    String command =
        "printf '<%s>' " + "'two  words' \"and $((1 + 2))\" --option=x ".repeat(6).strip();

    String page = printed(out -> out.command("    ", command));

    assertThat(page.lines())
        .hasSizeGreaterThan(2)
        .allMatch(line -> line.length() <= TerminalText.WIDTH);
    assertThat(Lab.here().run(page)).isEqualTo(Lab.here().run(command));
  }

  @Test
  void aQuotedWordThatNoLineHoldsIsContinuedToo() {
    String settings = "OMPI_MCA_btl_tcp_if_include=fast0 A=b ";
    String script = "";
    String pages = "";
    for (int length = 60; length < 200; length++) {
      String command =
          "printf '<%%s>' --try='%s' x".formatted(settings.repeat(6).substring(0, length));
      script += command + "\n";
      pages += printed(out -> out.command("       ", command));
    }

    assertThat(pages.lines()).allMatch(line -> line.length() <= TerminalText.WIDTH);
    assertThat(Lab.here().run(pages)).isEqualTo(Lab.here().run(script));
  }
}
