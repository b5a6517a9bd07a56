package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.weft.cli.view.TerminalText;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Help and mistakes, for every command that {@link Main} lists. */
class CommandLineTest {
  private static final CommandLine WEFT = Main.commandLine();

  static Stream<String> commands() {
    return WEFT.getSubcommands().keySet().stream();
  }

  static Stream<Shown> shown() {
    return Shown.all().stream();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void theHelpHasExamplesAndFitsInPlainAscii(String name) {
    for (CommandLine command : List.of(WEFT, WEFT.getSubcommands().get(name))) {
      String help = command.getUsageMessage(Ansi.OFF);

      assertThat(help)
          .contains(name)
          .containsPattern("\nExamples:\n  .*weft ")
          .matches("\\p{ASCII}*");
      assertThat(help.lines()).allMatch(line -> line.length() <= TerminalText.WIDTH);
    }
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aMistypedCommandOrOptionGetsASuggestion(String name) {
    assertThat(mistake(swapped(name)).advice()).startsWith("Did you mean '" + name + "'?");
    for (OptionSpec option : WEFT.getSubcommands().get(name).getCommandSpec().options()) {
      String right = option.longestName();
      if (right.startsWith("--") && !option.hidden()) {
        assertThat(mistake(name, swapped(right), "x").advice())
            .isEqualTo("Did you mean '%s'? See 'weft %s --help'.", right, name);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          help; unknown command 'help'; Did you mean '--help'?
          benchmark; unknown command 'benchmark'; Did you mean 'bench'?
          docter --help; unknown command 'docter'; Did you mean 'doctor'?
          frobnicate; unknown command 'frobnicate'; See 'weft --help'.
          run -np 4 app; unknown option '-np'; Did you mean '-n'?
          run -hosts a,b app; unknown option '-hosts'; Did you mean '--hosts'?
          run --mca btl self app; unknown option '--mca'; Did you mean '--with'?
          doctor --dry; unknown option '--dry'; Did you mean '--dry-run'?
          explain --node=2; unknown option '--node'; Did you mean '--nodes'?
          doctor node1; unexpected argument 'node1'; See 'weft doctor --help'.
          bench --format xml; --format takes text, json, csv or osu, not 'xml'; See
          doctor --engine mpi; --engine takes native or builtin, not 'mpi'; See
          doctor --timeout=soon; Invalid value for option '--timeout'; See
          doctor -n4x; Invalid value for option '-n'; See
          """)
  void aMistakeIsNamedAsItWasTyped(String typed, String what, String advice) {
    UsageError mistake = mistake(typed.split(" "));

    assertThat(mistake.what()).startsWith(what);
    assertThat(mistake.advice()).startsWith(advice);
  }

  @ParameterizedTest
  @MethodSource("shown")
  void whatTheManualShowsIsAcceptedByTheParser(Shown shown) {
    CommandLine weft = Main.commandLine();

    assertThat(weft.parseArgs(shown.arguments()).asCommandLineList())
        .allMatch(level -> level.getUnmatchedArguments().isEmpty());
  }

  private static UsageError mistake(String... typed) {
    ParameterException refusal =
        catchThrowableOfType(
            ParameterException.class,
            () -> Main.refuseUnmatched(Main.commandLine().parseArgs(typed)));
    assertThat(refusal).as("the refusal of %s", List.of(typed)).isNotNull();
    return new UsageError(refusal, List.of(typed));
  }

  /** With its last two letters in the wrong order, or else one of them lost. */
  private static String swapped(String word) {
    int cut = word.length() - 2;
    String swapped = word.substring(0, cut) + new StringBuilder(word.substring(cut)).reverse();
    return swapped.equals(word) ? word.substring(0, cut + 1) : swapped;
  }
}
