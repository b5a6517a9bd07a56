package dev.weft.cli;

import dev.weft.diagnose.stack.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Arguments that could not be parsed: what is wrong, and what was probably meant.
 *
 * @param typed all the arguments
 */
record UsageError(ParameterException cause, List<String> typed) {
  /** Options of the launchers, without their dashes, and those that do their work here. */
  private static final Map<String, String> HABITS =
      Map.of(
          "np", "-n",
          "ntasks", "-n",
          "H", "--hosts",
          "nodelist", "--hosts",
          "machinefile", "--hostfile",
          "mca", "--with",
          "x", "--with",
          "genv", "--with",
          "bind-to", "--with",
          "map-by", "--with");

  String what() {
    return unknownWord()
        .map(word -> kindOf(word) + " '" + word + "'")
        .or(this::wrongChoice)
        .orElse(String.valueOf(cause.getMessage()));
  }

  String advice() {
    return unknownWord().flatMap(this::meant).map("Did you mean '%s'? "::formatted).orElse("")
        + "See '%s --help'.".formatted(command().qualifiedName());
  }

  private CommandSpec command() {
    return cause.getCommandLine().getCommandSpec();
  }

  private String kindOf(String word) {
    if (word.startsWith("-")) {
      return "unknown option";
    }
    return command().subcommands().isEmpty() ? "unexpected argument" : "unknown command";
  }

  /** The parser takes {@code -np} for {@code -n p}, and {@code -hosts} for {@code -h -osts}. */
  private Optional<String> unknownWord() {
    if (cause instanceof UnmatchedArgumentException unknown && !unknown.getUnmatched().isEmpty()) {
      String word = unknown.getUnmatched().getFirst();
      return Optional.of(
          typed.stream()
              .filter(whole -> whole.equals(word.replaceFirst("^-", "-h")))
              .findFirst()
              .orElse(word)
              .replaceFirst("^(-[^=]+)=.*", "$1"));
    }
    return cause.getArgSpec() instanceof OptionSpec option
        ? Optional.of(option.shortestName() + cause.getValue())
            .filter(word -> word.matches("-[a-z]+") && typed.contains(word))
        : Optional.empty();
  }

  private Optional<String> wrongChoice() {
    if (cause.getArgSpec() instanceof OptionSpec option
        && option.type().isEnum()
        && cause.getValue() != null) {
      String choices = option.paramLabel().replaceFirst("\\|([^|]+)$", " or $1").replace("|", ", ");
      return Optional.of(
          "%s takes %s, not '%s'".formatted(option.longestName(), choices, cause.getValue()));
    }
    return Optional.empty();
  }

  private Optional<String> meant(String word) {
    List<String> known = new ArrayList<>(command().subcommands().keySet());
    command().options().stream()
        .filter(option -> !option.hidden())
        .forEach(option -> known.add(option.longestName()));
    String bare = bare(word);
    List<String> names = known.stream().map(UsageError::bare).toList();
    return Optional.ofNullable(HABITS.get(bare))
        .filter(known::contains)
        .or(() -> nearest(bare, names).map(name -> known.get(names.indexOf(name))));
  }

  private static Optional<String> nearest(String word, List<String> names) {
    List<String> words = names.stream().filter(name -> name.length() > 1).toList();
    return Optional.of(word)
        .filter(names::contains)
        .or(() -> Spelling.meant(word, words))
        .or(
            () ->
                words.stream()
                    .filter(
                        name -> !word.isEmpty() && (name.startsWith(word) || word.startsWith(name)))
                    .findFirst());
  }

  private static String bare(String word) {
    return word.replaceFirst("^-+", "");
  }
}
