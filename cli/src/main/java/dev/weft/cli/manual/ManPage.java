package dev.weft.cli.manual;

import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;

/** One page in roff that holds every command's {@code --help}. */
final class ManPage {
  private static final String HEAD =
      """
      .nh
      .ad l
      .SH NAME
      weft \\- MPI that explains itself
      .SH SYNOPSIS
      .B weft
      .I COMMAND
      .RI [ OPTIONS ]
      .SH DESCRIPTION
      weft tells which network an MPI job really uses, whether a warning matters and what to change.
      It quotes its evidence, and proves the answer by running.
      Results go to standard output, and progress to standard error.
      """;

  private static final String TAIL =
      """
      .SH EXIT STATUS
      0 for clean or harmless, 1 for degraded or failed, 2 for wrong usage or unreadable input,
      and 3 for undecided.
      .B weft run
      exits as its job did.
      .SH ENVIRONMENT
      .TP
      .B NO_COLOR
      Turns colour off. It is only ever used on a terminal.
      .TP
      .B WEFT_DEBUG
      Prints a stack trace with each error.
      .TP
      .B XDG_CACHE_HOME
      Where Java source is compiled to, in place of
      .IR \\(ti/.cache .
      .PP
      .B weft info
      lists the settings of the Java library.
      .SH SEE ALSO
      .BR mpirun (1),
      and the folder
      .I docs
      beside weft's
      .IR bin .
      """;

  private final StringBuilder page = new StringBuilder();

  private ManPage() {}

  static String of(CommandLine weft, String version) {
    ManPage man = new ManPage();
    weft.setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF));
    weft.getSubcommands().values().forEach(man::section);
    return ".TH WEFT 1 \"\" \"weft " + version + "\" \"User Commands\"\n" + HEAD + man.page + TAIL;
  }

  private void section(CommandLine command) {
    var spec = command.getCommandSpec();
    request(".SH", spec.qualifiedName().toUpperCase(Locale.ROOT));
    request(".B", command.getHelp().synopsis(0).strip());
    page.append(".PP\n");
    text(spec.usageMessage().description());
    for (var argument : spec.positionalParameters()) {
      if (!argument.hidden()) {
        item(argument.paramLabel(), argument.description());
      }
    }
    for (var option : spec.options()) {
      if (!option.hidden() && !option.usageHelp()) {
        String value = option.arity().max() > 0 ? " " + option.paramLabel() : "";
        item(String.join(", ", option.names()) + value, option.description());
      }
    }
    page.append(".SS Examples\n");
    for (String line : spec.usageMessage().footer()) {
      if (line.startsWith("  ")) {
        page.append(".nf\n").append(escaped(line.strip())).append("\n.fi\n");
      } else {
        text(line);
      }
    }
  }

  private void item(String head, String... description) {
    page.append(".TP\n");
    request(".B", head);
    text(description);
  }

  private void request(String name, String words) {
    page.append(name).append(" \"").append(escaped(words)).append("\"\n");
  }

  private void text(String... lines) {
    for (String line : lines) {
      page.append(line.startsWith("%n") ? ".PP\n" : "");
      page.append(escaped(line.replace("%n", " ").replace("%%", "%").strip())).append('\n');
    }
  }

  /** Unescaped, hyphens, quotes and carets would be typeset, and could not be pasted. */
  private static String escaped(String text) {
    return "\\&"
        + text.replace("\\", "\\e")
            .replace("-", "\\-")
            .replace("'", "\\(aq")
            .replace("\"", "\\(dq")
            .replace("^", "\\(ha");
  }
}
