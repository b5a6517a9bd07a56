package dev.weft.cli.manual;

import static java.util.stream.Collectors.joining;

import dev.weft.diagnose.launch.Command;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Scripts that complete commands, options and their values without starting weft. */
final class Completion {
  private Completion() {}

  static String bash(CommandLine weft) {
    for (CommandLine command : weft.getSubcommands().values()) {
      CommandSpec spec = command.getCommandSpec();
      for (OptionSpec option : List.copyOf(spec.options())) {
        if (option.type().isEnum()) {
          spec.remove(option);
          spec.add(option.toBuilder().completionCandidates(choices(option)).build());
        }
      }
      // picocli offers files only for a Path, and a command takes '-' among its files.
      if (spec.positionalParameters().stream().anyMatch(Completion::isFile)) {
        List.copyOf(spec.positionalParameters()).forEach(spec::remove);
        spec.add(PositionalParamSpec.builder().index("0..*").type(Path[].class).build());
      }
    }
    return AutoComplete.bash("weft", weft);
  }

  static String zsh(CommandLine weft) {
    List<String> commands = new ArrayList<>();
    StringBuilder cases = new StringBuilder();
    for (CommandLine command : weft.getSubcommands().values()) {
      CommandSpec spec = command.getCommandSpec();
      commands.add(Command.quote(spec.name() + ":" + spec.usageMessage().description()[0]));
      String arguments =
          spec.args().stream()
              .filter(argument -> argument.isPositional() || !argument.hidden())
              .flatMap(argument -> zshSpecs(argument).stream())
              .map(Command::quote)
              .collect(joining(" \\\n    "));
      cases.append("%s)\n  _arguments -S \\\n    %s ;;\n".formatted(spec.name(), arguments));
    }
    return """
      #compdef weft
      if (( CURRENT == 2 )); then
        local -a choices=(
          %s
        )
        _describe command choices
        return
      fi
      shift words
      (( CURRENT-- ))
      case $words[1] in
      %sesac
      """
        .formatted(String.join("\n    ", commands), cases);
  }

  private static List<String> zshSpecs(ArgSpec argument) {
    if (!(argument instanceof OptionSpec option)) {
      return List.of("*" + zshValue(argument));
    }
    String help = String.join(" ", option.description()).replaceAll("[\\[\\]]", "\\\\$0");
    String value = option.arity().max() > 0 ? zshValue(option) : "";
    return List.of(option.names()).stream()
        .map(name -> (option.isMultiValue() ? "*" : "") + name + "[" + help + "]" + value)
        .toList();
  }

  private static String zshValue(ArgSpec argument) {
    List<String> choices = choices(argument);
    String otherwise = isFile(argument) ? "_files" : " ";
    String action = choices.isEmpty() ? otherwise : "(" + String.join(" ", choices) + ")";
    return ":" + argument.paramLabel().replace(":", "\\:") + ":" + action;
  }

  private static boolean isFile(ArgSpec argument) {
    return argument.paramLabel().matches(".*(FILE|PROGRAM|LAUNCHER).*");
  }

  /** An enum's label, such as {@code text|json}, spells its constants as people type them. */
  private static List<String> choices(ArgSpec argument) {
    List<String> choices = new ArrayList<>();
    if (argument.type().isEnum()) {
      choices.addAll(List.of(argument.paramLabel().split("\\|", -1)));
    } else if (argument.completionCandidates() != null) {
      argument.completionCandidates().forEach(choices::add);
    }
    return choices;
  }
}
