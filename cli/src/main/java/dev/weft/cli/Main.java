package dev.weft.cli;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.secret.Secrets;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The {@code weft} command. A subcommand refuses bad input by throwing {@link IOException} or
 * {@link IllegalArgumentException} with a message of one line.
 */
@Command(
    name = "weft",
    description = "MPI that explains itself: which network a job uses, and what to change.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "  weft explain slurm-4242.out",
      "  weft doctor --hosts node1,node2",
      "  weft doctor --help",
      "%nExit status: 0 clean or harmless, 1 degraded or failed, 2 wrong usage or",
      "unreadable input, 3 undecided."
    })
public final class Main implements Callable<Integer> {
  private static final int WRONG_USAGE = 2;

  @Spec private CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", description = "Show weft's version.")
  private boolean version;

  private static Map<String, Supplier<Object>> commands() {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("explain", ExplainCommand::new);
    commands.put("attach", AttachCommand::new);
    commands.put("info", InfoCommand::new);
    commands.put("doctor", DoctorCommand::new);
    commands.put("run", RunCommand::new);
    commands.put("profile", ProfileCommand::new);
    commands.put("bench", BenchCommand::new);
    commands.put("compare", CompareCommand::new);
    commands.put("tune", TuneCommand::new);
    commands.put("report", ReportCommand::new);
    commands.put("rules", RulesCommand::new);
    return commands;
  }

  public static void main(String[] arguments) {
    System.exit(run(arguments));
  }

  static int run(String... arguments) {
    // Scripts read the figures, and a report reads the same in every country.
    Locale.setDefault(Locale.ROOT);
    // Every command ends in a diagnosis, which can load while the arguments are parsed.
    Thread.ofPlatform().daemon().start(Diagnosis::prepare);
    Secrets.give(GivenSecrets.of(List.of(arguments), System.getenv()));
    // Building every command's model takes longer than explaining a small log.
    boolean named = arguments.length > 0 && commands().containsKey(arguments[0]);
    int status = commandLine(name -> !named || name.equals(arguments[0])).execute(arguments);
    if (FormatMixin.wasLost()) {
      FormatMixin.say("cannot write to standard output, so the result is incomplete");
      return WRONG_USAGE;
    }
    return status;
  }

  /** The whole command line, from which the manuals and the tests learn what commands there are. */
  public static CommandLine commandLine() {
    return commandLine(_ -> true);
  }

  private static CommandLine commandLine(Predicate<String> wanted) {
    CommandLine weft = new CommandLine(new Main());
    commands()
        .forEach(
            (name, command) -> {
              if (wanted.test(name)) {
                weft.addSubcommand(name, command.get());
              }
            });
    return weft.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setHelpFactory(HelpPage::new)
        .setColorScheme(Help.defaultColorScheme(FormatMixin.isColoured(1) ? Ansi.ON : Ansi.OFF))
        .setExecutionStrategy(parsed -> new CommandLine.RunLast().execute(refuseUnmatched(parsed)))
        .setParameterExceptionHandler((e, typed) -> refuse(new UsageError(e, List.of(typed))))
        .setExecutionExceptionHandler((e, _, _) -> refuse(e));
  }

  /** picocli forgives all once it has seen {@code -h}, as it does in mpirun's {@code -hosts}. */
  static ParseResult refuseUnmatched(ParseResult parsed) {
    for (CommandLine level : parsed.asCommandLineList()) {
      if (!level.getUnmatchedArguments().isEmpty()) {
        throw new UnmatchedArgumentException(level, level.getUnmatchedArguments());
      }
    }
    return parsed;
  }

  /** As {@code --version} prints it. */
  public static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }

  @Override
  public Integer call() {
    if (version) {
      System.out.println("weft " + version());
      return 0;
    }
    spec.commandLine().usage(System.err, FormatMixin.isColoured(2) ? Ansi.ON : Ansi.OFF);
    return WRONG_USAGE;
  }

  private static int refuse(UsageError mistake) {
    FormatMixin.say(mistake.what());
    System.err.println(mistake.advice());
    return WRONG_USAGE;
  }

  private static int refuse(Exception e) {
    String message =
        switch (e) {
          case UncheckedIOException wrapper ->
              Objects.requireNonNull(wrapper.getCause()).getMessage();
          case IOException _, IllegalArgumentException _ -> e.getMessage();
          default -> "internal error: " + e + " (WEFT_DEBUG=1 shows where)";
        };
    String.valueOf(message).lines().forEach(FormatMixin::say);
    if (System.getenv("WEFT_DEBUG") != null) {
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      System.err.print(Secrets.given().hide(trace.toString()));
    }
    return WRONG_USAGE;
  }
}
