package dev.weft.diagnose.settings;

import static dev.weft.diagnose.launch.LauncherOption.Meaning.ACCESS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.ALIAS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.EXPORT;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.FOLDER;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTFILE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.NODES;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.OTHER;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.RANKS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.RANKS_PER_NODE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.STREAMS;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.launch.LauncherArgument;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.ShellWords;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One call of a launcher.
 *
 * @param allocates whether it asks for an allocation, in which other commands start the ranks
 * @param assignments those that stand before the launcher's name
 * @param arguments its options, up to the program; for several programs, those of each
 */
record CommandLine(
    boolean allocates,
    List<Map.Entry<String, String>> assignments,
    List<LauncherArgument> arguments,
    Evidence source) {
  static final List<LauncherOption> SLURM =
      List.of(
          LauncherOption.of(RANKS, "n ntasks"),
          LauncherOption.of(NODES, "N nodes"),
          LauncherOption.of(RANKS_PER_NODE, "ntasks-per-node tasks-per-node"),
          LauncherOption.of(HOSTS, "w nodelist"),
          LauncherOption.of(HOSTFILE, "F nodefile"),
          LauncherOption.of(EXPORT, "export"),
          LauncherOption.setting(ALIAS, "SLURM_MPI_TYPE", "mpi"),
          LauncherOption.of(
              ACCESS,
              "p partition A account t time q qos C constraint M clusters reservation jobid"),
          LauncherOption.of(STREAMS, "o output e error i input"),
          LauncherOption.of(FOLDER, "D chdir"),
          LauncherOption.of(
              OTHER,
              "c cpus-per-task J job-name G gpus gres mem m distribution x exclude cpu-bind"
                  + " gpus-per-task gpus-per-node prolog epilog task-prolog task-epilog comment"
                  + " container bbf het-group"));

  /** Each call is read to the end of its line, so that their number multiplies the work. */
  private static final int MOST_CALLS = 32;

  private static final List<String> NAMES =
      List.of("mpirun", "mpiexec", "orterun", "prterun", "aprun", "srun", "salloc", "sbatch");

  private static final Pattern LAUNCHER =
      Pattern.compile(
          "(?<![\\w.@\\[-])("
              + String.join("|", NAMES)
              + ")"
              + "(?:[._](?:hydra|openmpi|mpich|rsh|exe))?(?=\\s+[-–—]{1,2}\\w)");

  static boolean mayBeIn(String text) {
    for (String name : NAMES) {
      if (text.contains(name)) {
        return true;
      }
    }
    return false;
  }

  /** The calls in a line, which may be prose around them. */
  static List<CommandLine> in(String text, List<LauncherOption> mpirunOptions, Evidence source) {
    if (!mayBeIn(text)) {
      return List.of();
    }
    List<CommandLine> calls = new ArrayList<>();
    Matcher launcher = LAUNCHER.matcher(text);
    while (calls.size() < MOST_CALLS && launcher.find()) {
      String name = launcher.group(1);
      String lead = text.substring(0, launcher.start());
      if (lead.contains(" # ") || lead.startsWith("echo ")) {
        break;
      }
      List<String> words =
          ShellWords.split(text.substring(launcher.end()).replace('`', ' '), true)
              .commands()
              .getFirst();
      calls.add(
          new CommandLine(
              name.equals("salloc") || name.equals("sbatch"),
              assignmentsAtEndOf(lead),
              arguments(words, name.startsWith("s") ? SLURM : mpirunOptions),
              source));
    }
    return calls;
  }

  /** The options among the words after a launcher's name. */
  static List<LauncherArgument> arguments(List<String> words, List<LauncherOption> table) {
    List<LauncherArgument> arguments = new ArrayList<>();
    boolean inProgram = false;
    int next = 0;
    while (next < words.size()) {
      String word = words.get(next);
      Optional<LauncherArgument> argument =
          inProgram ? Optional.empty() : LauncherArgument.at(words, next, table);
      argument.filter(LauncherArgument::isComplete).ifPresent(arguments::add);
      if (word.equals(":")) {
        inProgram = false;
      } else if (!word.startsWith("-") && !word.startsWith("$") && !word.matches("\\d+")) {
        inProgram = true;
      }
      next += argument.map(found -> found.words().size()).orElse(1);
    }
    return arguments;
  }

  private static List<Map.Entry<String, String>> assignmentsAtEndOf(String lead) {
    List<List<String>> commands = ShellWords.split(lead + "launcher", true).commands();
    return commands.isEmpty()
        ? List.of()
        : commands.getLast().reversed().stream()
            .skip(1)
            .dropWhile(word -> word.equals("time") || word.equals("exec"))
            .map(LauncherArgument::assignment)
            .takeWhile(Optional::isPresent)
            .flatMap(Optional::stream)
            .toList();
  }

  List<Setting> settings() {
    List<Setting> settings = new ArrayList<>();
    assignments.forEach(one -> settings.add(setting(one, Setting.Origin.ENVIRONMENT)));
    for (LauncherArgument argument : arguments) {
      Stream<Map.Entry<String, String>> set =
          argument.option().meaning() == EXPORT
              // srun joins them with commas, which a value such as rc,sm,self holds too.
              ? Stream.of(argument.values().getFirst().split(",(?=\\w+=)", -1))
                  .flatMap(word -> LauncherArgument.assignment(word).stream())
              : argument.assignment().stream();
      set.forEach(one -> settings.add(setting(one, Setting.Origin.COMMAND_LINE)));
    }
    return settings;
  }

  /** The names that {@code -x} takes from the environment. */
  List<String> passedOn() {
    return values(EXPORT);
  }

  List<String> values(LauncherOption.Meaning meaning) {
    return arguments.stream()
        .filter(argument -> argument.option().meaning() == meaning)
        .map(argument -> argument.values().getFirst())
        .toList();
  }

  private Setting setting(Map.Entry<String, String> assignment, Setting.Origin origin) {
    return new Setting(assignment.getKey(), assignment.getValue(), origin, source);
  }
}
