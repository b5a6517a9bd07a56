package dev.weft.cli;

import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;

/** The look that every command's {@code --help} shares. A command's footer is its examples. */
final class HelpPage extends Help {
  HelpPage(CommandSpec command, ColorScheme colours) {
    super(styled(command), colours);
  }

  private static CommandSpec styled(CommandSpec command) {
    // Only now that the arguments are parsed, so that --name=value works too.
    command.parser().separator(" ");
    boolean listed = command.positionalParameters().stream().anyMatch(one -> !one.hidden());
    command
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .parameterListHeading(listed ? "%n" : "")
        .optionListHeading("%nOptions:%n")
        .commandListHeading("%nCommands:%n")
        .footerHeading("%nExamples:%n");
    return command;
  }
}
