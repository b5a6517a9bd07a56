package dev.weft.diagnose.event;

import dev.weft.diagnose.ending.Applications;
import dev.weft.diagnose.log.Phrase;
import dev.weft.diagnose.stack.showhelp.HelpTexts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How software in general says that something went wrong. A word alone is seldom enough: it must be
 * in capitals, stand before a colon or open a sentence.
 */
public final class TroublePhrases {
  private static final String BLANK = "[\\t\\x20]";
  private static final String LINE_END = "(?=" + BLANK + "*(?:[\\r\\n]|$))";
  private static final String NO_FIGURE = "(?![\\s:=]{0,8}(?:is )?[-+]?(?:\\d*\\.\\d|\\d+e-|0\\s))";
  private static final String NOT_ZERO =
      "(?:\\s(?:is|was|of))?[\\t\\x20:=(]{0,30}-?[1-9]\\d{0,2}(?![\\w]|\\.\\d)";
  private static final String MPI_WORDS =
      "(?:mpi(?!l)|ucx|\\bofi|pmi|psm|rdma|ibv_|fabric|infiniband)";

  /** The phrases that make a line an event wherever it stands. */
  static final Map<Phrase, Level> LEVELS = new LinkedHashMap<>();

  /** Words that mean trouble from MPI and the software around it, wherever they stand in a line. */
  static final List<Phrase> COMPLAINTS =
      hints(
          "\\bfail(?:ed|ure)\\b",
          "\\bunable\\b",
          "\\bcan(?:not| not|'t)\\b",
          "could(?: not|n't)\\b",
          "\\b(?:illegal|incorrect|incompatible|inconsistent|insufficient|improper|corrupt)",
          "\\b(?:exceed|mismatch|conflict|denied|refused|rejected|exhausted|unreachable|truncat)",
          "\\btoo (?:many|few|large|small|long|big|old)\\b",
          "\\b(?:abort|killed)");

  /** Words that healthy jobs print too. They count only where nothing else would be reported. */
  static final List<Phrase> DOUBTS =
      hints(
          "error",
          "\\bfail",
          "(?:were|was able|was found)(?<=\\bno\\s.{1,60})",
          "\\battempt(?:ing|ed)? to|\\btrying to|, but\\b",
          "\\blimit\\b.{0,60}\\breached",
          "\\bexited\\b(?! normally|.{0,30}\\b0\\b)",
          "\\b(?:does|did|do)(?: not|n't)\\b",
          "\\b(?:is|was|are|were|has|have) not?\\b",
          "\\bnot (?:found|supported|available|allowed|permitted|recogni[sz]ed|enough|valid|able)",
          "\\bno (?:such|longer|usable|available|suitable)",
          "\\bun(?:supported|recogni[sz]ed|known|expected|available|matched)",
          "\\b(?:invalid|missing|terminat|warning|problem|wrong|negative|null\\b(?<!/null)|lost\\b)",
          "\\b(?:must|only) (?:be|have)\\b",
          "\\btime(?:d )?out\\b",
          "than (?:supported|required|allowed|expected|the)\\b|more than once");

  static {
    layers();
    deaths();
    fatalErrors();
    errors();
    add(
        Level.WARNING,
        "warn(?:ing)?\\b(?:.{0,80}" + MPI_WORDS + "|(?<=" + MPI_WORDS + ".{1,40}))",
        "\\bhang(?:s|ing)\\b",
        "oversubscri(?:bed|bing|ption) ",
        "performance (?:\\w+ ){0,2}(?:reduced|degraded|suffer)|(?:poor|degraded) performance",
        "falling back to (?:tcp|socket|ethernet|cpu|serial)",
        "\\bhung\\b",
        "\\b(?:stuck|stalled)\\b",
        "\\bdeadlock",
        "\\btimed out\\b",
        "\\bcrash(?:ed|es)\\b");
  }

  private TroublePhrases() {}

  /** All that the scanner must look for. */
  public static List<Phrase> phrases() {
    List<Phrase> phrases = new ArrayList<>(LEVELS.keySet());
    phrases.addAll(COMPLAINTS);
    phrases.addAll(DOUBTS);
    phrases.add(HelpTexts.RULER);
    return phrases;
  }

  /** The marks by which the layers state a message's level. No other word on the line counts. */
  private static void layers() {
    mark(Level.WARNING, "UCX WARN", "UCC WARN", "NCCL WARN", "MPICH WARNING", "<warn>");
    mark(
        Level.ERROR,
        "UCX ERROR",
        "UCC ERROR",
        "ORTE_ERROR_LOG:",
        "(?:PRTE|OPAL|PMIX) ERROR:",
        "\\[mpiexec@\\S+ \\w+ \\(",
        "\\[proxy:\\S+ \\w+ \\(",
        "(?:srun|sbatch|salloc): error:",
        "slurmstepd\\S{0,40}: error:");
    mark(
        Level.FATAL,
        "UCX FATAL",
        "srun: fatal:",
        "Fatal error in (?:P?MPI|internal)_",
        "error stack:",
        "MPICH ERROR \\[Rank",
        "MPT ERROR",
        "\\*\\*\\* The MPI_\\w+\\(\\) function",
        "Assertion failed in file",
        "\\*\\*\\* An error occurred in MPI_",
        "MPI_ERRORS_ARE_FATAL \\(",
        "Your MPI job will now abort");
    // A frame of MPICH's error stack, which a paste may have taken without its head.
    mark(Level.FATAL, "(?:MPIR_|MPID_|MPIDI_|PMPI_)\\w+\\(\\d+\\)\\.*:", "\\)\\.\\.\\.\\.*: ");
  }

  /** What shells, launchers and schedulers say of a process that has died. */
  private static void deaths() {
    Stream.of(
            "Terminated",
            "Killed",
            "Hangup",
            "Aborted",
            "Alarm clock",
            "User defined signal",
            "Bad system call",
            "Trace/breakpoint trap",
            "CPU time limit exceeded",
            "File size limit exceeded")
        .forEach(words -> add(Level.DEATH, fromShell(words)));
    add(
        Level.DEATH,
        "core dumped",
        "killer(?<=\\boom.killer) (?:has )?(?:terminated|killed)",
        "segmentation (?:fault|violation)",
        "\\bSIG(?:SEGV|ABRT|BUS|ILL)\\b",
        "exit(?:ed|ing)?(?:[\\s_-]{1,3}(?:with|exit|return|error|non-?zero|an?)){0,4}[\\s_-]{0,3}"
            + "(?:code|status|value)(?:=0:[1-9]|"
            + NOT_ZERO
            + ")",
        "non-?zero (?:exit|return|status)",
        "(?:was|were|been) aborted|(?:is|job) aborting",
        "aborting job|MPI_ABORT was|exit(?:ing|ed) improperly|without calling \\W?(?:MPI_)?finalize",
        "signal(?<=(?:by|with|from|on|to|received|caught|got|fatal)\\ssignal)(?: number)?[\\s:=(#]{0,4}"
            + "(?:(?:[124679]|8|11|15|24)\\b|SIG(?:KILL|TERM|FPE|INT|HUP))",
        "\\bjob (?:\\S+ )?(?:was |has been |is being )?(?:aborted|killed|cancell?ed)\\b",
        "\\bState[\\s:=]{1,30}(?:FAILED|TIMEOUT|CANCELLED|OUT_OF_MEMORY|NODE_FAIL|PREEMPTED|DEADLINE|BOOT_FAIL)",
        "(?:FAILED|CANCELLED)\\+?[\\t\\x20|]{1,12}\\d{1,3}:\\d{1,2}(?![\\d:])",
        "Exit(?<=\\]\\W\\s{1,4}Exit) [1-9]",
        "abnormal(?:ly)? (?:termin|end|exit)|(?:terminated|exited|ended) abnormally",
        "Backtrace for this error|Error termination\\. Backtrace");
  }

  /** What programs and their languages print as they give up. */
  private static void fatalErrors() {
    add(
        Level.FATAL,
        announced("fatal"),
        announced("panic"),
        announced("aborting"),
        "abort(?:(?<=::abort)|(?<=(?-i:ABORT))(?:ED)?(?=[\\]:!]))",
        "assert(?:ion)?\\b.{0,200}fail",
        "terminate called",
        "will now abort",
        "fatal error (?:occurr?ed|encountered|detected|in|at|on|during|while)\\b",
        "\\babort (?:with message|caused|called|requested)",
        "\\bun(?:handled|caught) exception",
        "Traceback \\(most recent call",
        startOfLine("STOP") + BLANK + "+-?[1-9]\\d*" + LINE_END, // Fortran
        startOfLine("ERROR STOP"),
        "forrtl: (?:severe|error)",
        "panicked at", // Rust
        "Exception in thread \"", // Java
        "A fatal error has been detected",
        "ERROR: LoadError", // Julia
        "Execution halted", // R
        "Died at \\S+ line \\d", // Perl
        "while executing(?=\\s+\")", // Tcl
        "\\*\\*\\* \\[.{1,200}\\] Error \\d"); // make
    Applications.fatalErrors().forEach(expression -> add(Level.FATAL, expression));
  }

  private static void errors() {
    Stream.of("error", "failed", "failure", "exception")
        .forEach(word -> add(Level.ERROR, announced(word)));
    Stream.of("cannot", "can't", "could not", "couldn't", "unable to", "invalid", "illegal")
        .forEach(words -> add(Level.ERROR, words + "\\b" + opens(words)));
    Stream.of("insufficient", "not enough", "unrecognized option", "unknown option")
        .forEach(words -> add(Level.ERROR, words + "\\b" + opens(words)));
    Arrays.stream(Errno.values()).forEach(errno -> add(Level.ERROR, errno.words()));
    add(
        Level.ERROR,
        "failed(?:(?<=[\\w)]\\sfailed)\\s(?:to|with|for|on|in)\\b|(?<=\\)\\sfailed))",
        "error(?<=\\ban\\serror) (?:has )?occurr?ed",
        "error (?:while|in opening|opening|reading|writing|during)\\b",
        "Connection closed",
        "lost (?:connection|communication|contact)",
        "(?:read|write|access|protection|internal|syntax|runtime) error",
        "\\bnot found \\(required by",
        "retry count(?:er)? exceeded",
        "errno ?=? ?[1-9]\\d{0,2}\\b",
        "out of memory",
        "(?:command|file|library|module|:) not found",
        "does not exist",
        "undefined (?:symbol|reference)",
        "limit (?:exceeded|reached)|exceeded (?:its |the |\\w+ )?(?:\\w+ )?limit",
        "\\bNaNs? (?:detected|found|encountered)",
        startOfLine("Usage:"),
        startOfLine("Synopsis:"),
        "fail(?<=\\b(?-i:FAIL))\\b",
        startOfLine("STOP")
            + BLANK
            + "+(?=\\p{Alpha})(?!.{0,40}(?:normal|succe|done|complet|finish|end\\b|ok\\b))");
  }

  /** The word in capitals, before a colon, or opening a sentence. */
  private static String announced(String word) {
    String capitals = "(?<=\\b(?-i:" + word.toUpperCase(Locale.ROOT) + "))";
    String beforeColon = "(?=" + BLANK + "?[:!]" + BLANK + "*\\S)";
    return word
        + "\\b"
        + NO_FIGURE
        + "(?:"
        + capitals
        + "|"
        + beforeColon
        + "|"
        + opens(word)
        + ")";
  }

  private static String opens(String words) {
    return "(?<=(?:^|[\\n:\\]>*!])" + BLANK + "{0,8}" + words.replace(" ", "\\s") + ")";
  }

  /** In this very case. A long log is scanned with its labels still on. */
  private static String startOfLine(String words) {
    String exactly = "(?-i:" + words.replace(" ", "\\s") + ")";
    return words + "(?<=(?:^|[\\r\\n]|\\d[:\\]]|>:)" + BLANK + "{0,8}" + exactly + ")";
  }

  /** A shell names the signal alone on a line, or between the process id and the command. */
  private static String fromShell(String words) {
    String exactly = "(?-i:" + words.replace(" ", "\\s") + ")";
    return words
        + ("(?<=(?:^|[\\r\\n\\]>+]|\\d[:\\s]|\\]-)" + BLANK + "{0,8}" + exactly + ")")
        + ("(?::? \\d{1,2})?(?:"
            + LINE_END
            + "|(?<=[\\d+-]\\s{1,2}"
            + exactly
            + ")"
            + BLANK
            + "{2})");
  }

  private static List<Phrase> hints(String... expressions) {
    return Arrays.stream(expressions).map(e -> new Phrase(e, Phrase.Use.HINT)).toList();
  }

  private static void add(Level level, String... expressions) {
    Arrays.stream(expressions).forEach(e -> LEVELS.put(new Phrase(e, Phrase.Use.TROUBLE), level));
  }

  private static void mark(Level level, String... expressions) {
    Arrays.stream(expressions).forEach(e -> LEVELS.put(new Phrase(e, Phrase.Use.FALLBACK), level));
  }
}
