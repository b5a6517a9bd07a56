package dev.weft.diagnose.settings;

import static dev.weft.diagnose.launch.LauncherOption.Meaning.EXPORT;

import dev.weft.diagnose.launch.LauncherArgument;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.LauncherOption.Meaning;
import dev.weft.diagnose.report.Evidence;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A call of srun, mpirun or mpiexec, in the words that a shell has made of it. */
public final class LaunchLine {
  static final String MULTI_PROG = "--multi-prog";

  private static final Pattern LAUNCHER =
      Pattern.compile("srun|(mpirun|mpiexec|orterun|prterun)([.-](?!java$|jar$)[\\w.-]+)?");

  /** Their options mean other things, and to start one under mpirun would multiply the job. */
  private static final Set<String> OTHER_LAUNCHERS =
      Set.of("aprun", "jsrun", "ibrun", "mpirun_rsh", "salloc", "sbatch");

  /** Commands that run the rest of their line. */
  private static final Pattern WRAPPER =
      Pattern.compile("env|time|timeout|nice|nohup|stdbuf|taskset|numactl|perf|strace");

  /** One program with its options. A colon parts it from the next. */
  record Part(List<LauncherArgument> options, List<String> program) {}

  private final List<String> before;
  private final String launcher;
  private final List<String> typed;
  private final List<Part> parts;
  private final List<LauncherOption> table;

  private LaunchLine(
      List<String> before,
      String launcher,
      List<String> typed,
      List<Part> parts,
      List<LauncherOption> table) {
    this.before = List.copyOf(before);
    this.launcher = launcher;
    this.typed = List.copyOf(typed);
    this.parts = List.copyOf(parts);
    this.table = table;
  }

  /**
   * The launcher that the words call, if they are a launch line and not a program's.
   *
   * @throws IllegalArgumentException with a message for the user, for a launcher of another kind
   */
  public static Optional<String> launcherIn(List<String> words) {
    Optional<String> launcher = calledBy(words);
    if (launcher.isPresent() && OTHER_LAUNCHERS.contains(fileName(launcher.get()))) {
      throw new IllegalArgumentException(
          "weft takes a launch line of srun, mpirun or mpiexec, and not one of " + launcher.get());
    }
    return launcher;
  }

  static Optional<String> calledBy(List<String> words) {
    boolean wrapped =
        !words.isEmpty()
            && (WRAPPER.matcher(fileName(words.getFirst())).matches()
                || LauncherArgument.assignment(words.getFirst()).isPresent());
    return words.stream()
        .limit(wrapped ? words.size() : 1)
        .filter(LaunchLine::isLauncher)
        .findFirst();
  }

  static boolean isLauncher(String word) {
    return LauncherArgument.assignment(word).isEmpty()
        && (LAUNCHER.matcher(fileName(word)).matches() || OTHER_LAUNCHERS.contains(fileName(word)));
  }

  /**
   * Reads words in which {@link #launcherIn} finds a launcher.
   *
   * @param mpirunOptions those of the launcher, unless it is srun
   * @throws IllegalArgumentException with a message for the user
   */
  public static LaunchLine parse(
      List<String> words, List<LauncherOption> mpirunOptions, Predicate<String> isProgram) {
    String launcher = launcherIn(words).orElseThrow();
    int at = words.indexOf(launcher);
    List<LauncherOption> table = isSrun(launcher) ? CommandLine.SLURM : mpirunOptions;
    List<String> rest = words.subList(at + 1, words.size());
    List<Part> parts = new LaunchLineParser(table, isSrun(launcher), isProgram).parts(rest);
    if (parts.stream().allMatch(part -> part.program.isEmpty())) {
      throw new IllegalArgumentException("the launch line names no program");
    }
    return new LaunchLine(words.subList(0, at), launcher, rest, parts, table);
  }

  public static boolean isSrun(String launcher) {
    return fileName(launcher).equals("srun");
  }

  public boolean isSrun() {
    return isSrun(launcher);
  }

  private static String fileName(String word) {
    return word.substring(word.lastIndexOf('/') + 1);
  }

  public String launcher() {
    return launcher;
  }

  /** The words up to and with the launcher, as they can be started without a shell. */
  public List<String> head() {
    boolean needsEnv =
        !before.isEmpty() && LauncherArgument.assignment(before.getFirst()).isPresent();
    return Stream.of(needsEnv ? List.of("env") : List.<String>of(), before, List.of(launcher))
        .flatMap(List::stream)
        .toList();
  }

  /** Whether an {@code env -i} before the launcher would take weft's variables away. */
  public boolean clearsEnvironment() {
    int env = before.stream().map(LaunchLine::fileName).toList().indexOf("env");
    return env >= 0
        && before.stream()
            .skip(env + 1L)
            .takeWhile(word -> word.startsWith("-"))
            .anyMatch(Set.of("-", "-i", "--ignore-environment")::contains);
  }

  /** The words after the launcher, as they were typed. */
  public List<String> typed() {
    return typed;
  }

  /** The program of each part, with its arguments. */
  public List<List<String>> programs() {
    return parts.stream().map(Part::program).toList();
  }

  /** Whether a file in the form of srun's {@code --multi-prog} stands in the program's place. */
  public boolean hidesPrograms() {
    return has(MULTI_PROG.substring(2));
  }

  /** The words of one part's options. */
  public List<String> flags(int part) {
    return parts.get(part).options.stream().flatMap(option -> option.words().stream()).toList();
  }

  /** Whether any part has one of these options, named without dashes. */
  public boolean has(String... names) {
    return options().map(LaunchLine::nameOf).anyMatch(List.of(names)::contains);
  }

  /** The values of all the options that mean this. */
  public List<String> values(Meaning meaning) {
    return call().values(meaning);
  }

  /** The number of ranks, where each part states its own. */
  public Optional<Integer> ranks() {
    boolean stated =
        parts.stream()
            .allMatch(part -> part.options.stream().filter(means(Meaning.RANKS)).count() == 1);
    return stated ? RequestedSize.ranks(call()) : Optional.empty();
  }

  /** The number of nodes, where a line of one part states it. */
  public Optional<Integer> nodes() {
    List<String> stated = values(Meaning.NODES);
    return parts.size() == 1 && !stated.isEmpty()
        ? RequestedSize.number(stated.getLast())
        : Optional.empty();
  }

  public Optional<Integer> ranksPerNode() {
    return parts.size() == 1 ? RequestedSize.perNode(call()) : Optional.empty();
  }

  /** Those that stand before the launcher. */
  public Map<String, String> assignments() {
    Map<String, String> variables = new LinkedHashMap<>();
    before.stream()
        .flatMap(word -> LauncherArgument.assignment(word).stream())
        .forEach(one -> variables.put(one.getKey(), one.getValue()));
    return variables;
  }

  /** All that the line sets, before the launcher or by its options. */
  public Map<String, String> variables() {
    Map<String, String> variables = assignments();
    call().settings().forEach(one -> variables.put(one.name(), one.value()));
    return variables;
  }

  /** Only the options of its first part that another job on the same hosts needs too. */
  public LaunchLine forOtherJobs() {
    List<LauncherArgument> kept =
        parts.getFirst().options.stream()
            .filter(
                option ->
                    switch (option.option().meaning()) {
                      case ACCESS, PARAMETER, VARIABLE, ALIAS, FILES -> true;
                      case EXPORT -> !isSrun();
                      default -> false;
                    })
            .toList();
    return new LaunchLine(before, launcher, typed, List.of(new Part(kept, List.of())), table);
  }

  /** Without commands before the launcher, such as {@code time}; their variables stay. */
  public LaunchLine withoutWrappers() {
    List<String> kept =
        before.stream().filter(word -> LauncherArgument.assignment(word).isPresent()).toList();
    return new LaunchLine(kept, launcher, typed, parts, table);
  }

  /** Only the parts up to and with this one. */
  public LaunchLine upTo(int part) {
    return new LaunchLine(before, launcher, typed, parts.subList(0, part + 1), table);
  }

  /** Without the options that mean this. */
  public LaunchLine without(Meaning meaning) {
    return keeping(means(meaning).negate());
  }

  /** Without these options, named without dashes. */
  public LaunchLine without(String... names) {
    return keeping(option -> !List.of(names).contains(nameOf(option)));
  }

  /** Without what it says of the same variables and options, which would win or be refused. */
  public LaunchLine yieldingTo(TypedSettings settings) {
    Set<String> names = settings.variables().keySet();
    List<LauncherOption> replaced =
        new LaunchLineParser(table, isSrun(), _ -> false)
                .part(Stream.concat(settings.flags().stream(), Stream.of("program")).toList())
                .options
                .stream()
                .map(LaunchLine::identity)
                .toList();
    LaunchLine line =
        keeping(
            option ->
                switch (option.option().meaning()) {
                  case PARAMETER, VARIABLE -> !sets(option.assignment(), names);
                  case EXPORT -> isSrun() || !sets(option.assignment(), names);
                  default ->
                      !sets(option.assignment(), names) && !replaced.contains(identity(option));
                });
    List<String> kept =
        before.stream().filter(word -> !sets(LauncherArgument.assignment(word), names)).toList();
    return new LaunchLine(kept, launcher, typed, line.parts, table);
  }

  private static boolean sets(Optional<Map.Entry<String, String>> assignment, Set<String> names) {
    return assignment.filter(one -> names.contains(one.getKey())).isPresent();
  }

  /** Equal for two spellings of one option. An entry of the table may hold unrelated ones. */
  private static LauncherOption identity(LauncherArgument option) {
    Meaning meaning = option.option().meaning();
    return Set.of(Meaning.RANKS, Meaning.NODES, Meaning.HOSTS, EXPORT).contains(meaning)
        ? option.option()
        : LauncherOption.of(meaning, nameOf(option));
  }

  private static String nameOf(LauncherArgument option) {
    return option.words().getFirst().replaceFirst("^--?", "").split("=", 2)[0];
  }

  private static Predicate<LauncherArgument> means(Meaning meaning) {
    return option -> option.option().meaning() == meaning;
  }

  private LaunchLine keeping(Predicate<LauncherArgument> wanted) {
    List<Part> kept =
        parts.stream()
            .map(part -> new Part(part.options.stream().filter(wanted).toList(), part.program))
            .toList();
    return new LaunchLine(before, launcher, typed, kept, table);
  }

  private Stream<LauncherArgument> options() {
    return parts.stream().flatMap(part -> part.options.stream());
  }

  private CommandLine call() {
    return new CommandLine(false, List.of(), options().toList(), Evidence.of("launch line", ""));
  }
}
