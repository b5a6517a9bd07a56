package dev.weft.cli;

import static java.util.function.Predicate.not;

import dev.weft.lab.Lab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** A shell line that calls weft, as the README, the docs or a {@code --help} show it. */
record Shown(String line) {
  private static final Pattern CALL =
      Pattern.compile("(?:^|\\| |^salloc \\S+ )(?:\\./)?weft(?= )((?:[^'|>;]|'[^']*')*)");
  private static final Pattern WORD = Pattern.compile("(?:[^ ']|'[^']*')+");
  private static final CommandLine WEFT = Main.commandLine();

  /** The pages whose commands build on each other, which {@link GuidesIT} follows. */
  static final List<Path> GUIDES =
      List.of(
          Lab.CHECKOUT.resolve("docs/walkthrough.md"), Lab.CHECKOUT.resolve("docs/tutorial.md"));

  /** Each different line once, but for those of the guides. */
  static List<Shown> all() {
    Stream<String> help =
        Stream.concat(Stream.of(WEFT), WEFT.getSubcommands().values().stream())
            .flatMap(command -> examples(command).stream());
    Stream<String> manual =
        pages().stream().filter(not(GUIDES::contains)).flatMap(page -> code(page).stream());
    return Stream.concat(help, manual)
        .filter(line -> CALL.matcher(line).find())
        .map(line -> new Shown(line.replaceFirst("^\\./weft ", "weft ")))
        .distinct()
        .toList();
  }

  /** The first example in the help of each command. */
  static List<Shown> firstExamples() {
    return WEFT.getSubcommands().values().stream()
        .map(command -> new Shown(examples(command).getFirst()))
        .toList();
  }

  static List<Path> pages() {
    try (Stream<Path> top = Files.list(Lab.CHECKOUT);
        Stream<Path> docs = Files.list(Lab.CHECKOUT.resolve("docs"))) {
      return Stream.concat(top, docs)
          .filter(file -> file.toString().endsWith(".md"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The lines of a page's shell blocks, without prompts, comments and sample output. */
  static List<String> code(Path page) {
    List<String> code = new ArrayList<>();
    String fence = null;
    for (String line : text(page).replaceAll(" *\\\\\n *", " ").lines().toList()) {
      if (line.startsWith("```")) {
        fence = fence == null ? line : null;
      } else if (fence == null
          ? line.startsWith("    ")
          : fence.equals("```sh") || line.startsWith("$ ")) {
        code.add(line.replaceFirst("^\\$ ", "").replaceFirst(" +# .*", "").strip());
      }
    }
    return code;
  }

  static String text(Path page) {
    try {
      return Files.readString(page);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> examples(CommandLine command) {
    String footer = String.join("\n", command.getCommandSpec().usageMessage().footer());
    return footer
        .replaceAll(" *\\\\\n *", " ")
        .lines()
        .filter(line -> line.startsWith("  "))
        .map(String::strip)
        .toList();
  }

  /** What weft itself is given. */
  String[] arguments() {
    return WORD.matcher(call().group(1))
        .results()
        .map(word -> word.group().replace("'", ""))
        .toArray(String[]::new);
  }

  boolean takes(String option) {
    CommandLine command = WEFT.getSubcommands().get(arguments()[0]);
    CommandSpec spec = (command == null ? WEFT : command).getCommandSpec();
    return spec.findOption(option) != null;
  }

  boolean has(String option) {
    return List.of(arguments()).contains(option);
  }

  /** With the option added, where the command takes it and the line does not give it. */
  private Shown with(String option, String value) {
    if (!takes(option) || has(option)) {
      return this;
    }
    int at = call().start(1) + 1 + arguments()[0].length();
    String added = (" " + option + " " + value).stripTrailing();
    return new Shown(line.substring(0, at) + added + line.substring(at));
  }

  /** Whether it launches job after job, which takes minutes. */
  boolean measures() {
    return takes("--sizes");
  }

  /** With as little to measure as its own options allow. */
  Shown shortened() {
    Shown brief =
        new Shown(line.replaceFirst(" --budget \\S+", ""))
            .with("--launches", "1")
            .with("--budget", "10s");
    return has("--") ? brief : brief.with("--sizes", "8").with("--step-time", "0.01s");
  }

  private Matcher call() {
    Matcher call = CALL.matcher(line);
    if (!call.find()) {
      throw new IllegalStateException(line + " does not call weft");
    }
    return call;
  }

  @Override
  public String toString() {
    return line;
  }
}
