package dev.weft.diagnose.log;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a line is, by its looks alone and under any MPI. {@link RuntimeLines} adds what each MPI
 * prints.
 */
public final class LineShapes {
  private static final Pattern COMMAND =
      Pattern.compile(
          "^\\s*(?:[$%+#] |#!|#(?:SBATCH|PBS|BSUB)|(?:\\(\\S+\\) )?\\[?[\\w.-]+@[^$#%>]{1,100}[$#%>]"
              + "|bash-[\\d.]+[$#]|(?:export|setenv|module|source|echo|set|if) "
              + "|\\S*\\b(?:mpirun|mpiexec|srun|sbatch|salloc) +[-./$]|[A-Z][A-Z0-9]*_\\w+=(?!\\S* (?:is|was|has) ))");
  private static final Pattern BACKTRACE =
      Pattern.compile(
          "^\\s*(?:#? ?\\d+ +(?:0x\\p{XDigit}+|/\\S+)|/\\S+\\(\\S*\\) ?\\[0x|Image +PC +Routine"
              + "|\\S+ +\\p{XDigit}{16} |=+ backtrace|at \\S+:\\d+$)");
  private static final Pattern EXCEPTION =
      Pattern.compile("[\\w.]*(?:Error|Exception|Interrupt|Exit|Warning)\\w*(?::|$)");

  private static final Pattern PROSE = Pattern.compile("\\s*(?:[a-zA-Z_\"'(),:.-]+ +){4}");

  private static final Pattern WORD = Pattern.compile("[(\"]?[a-zA-Z][a-zA-Z'/-]*[\").,:;!]*");

  private static final Pattern BORDER = Pattern.compile("\\W{0,4}([-=*%!#+~_])(?: ?\\1){11}");
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)(?::|\\b(?:error|fatal|abort\\w*)\\W*|\\bin routine \\S+(?: \\S+)?|\\(openfoam-[^)]+\\))$");

  private static final Pattern SHOUTED =
      Pattern.compile("\\b(?:ERROR|FATAL)\\b|^\\W*(?:\\w*Error|Fatal)\\b.{0,20}:|^Traceback");

  private static final Pattern NO_TROUBLE =
      Pattern.compile(
          String.join(
              "|",
              "(?i)(?<![\\w.:=#-])(?<!(?:rank|process|proc|task|node|pe|code|gpu|device|thread) )"
                  + "(?:0|no|zero|without(?: any)?) (?:\\w+ ){0,3}(?:errors?|failed|failures?)\\b(?! to\\b)",
              "\\b(?:errors?|fail\\w*)(?: count| code| status)?\\s*[:=]\\s*(?:0|none|no error|success)\\W*$",
              "^\\W*error (?:checking +:|messages$)",
              // Where stderr goes, as prologues and scontrol say it.
              "\\b(?:standard|std)[ _-]?err(?:or)?\\b",
              "\\berror[ _-]?(?:file|path|log|output|stream)s?(?: name)?\\s*[:=]",
              "^\\W*error\\s*[:=]\\s*\\S+\\.(?:err|out|log|e\\d+)\\s*$",
              "\\b(?:if|unless|in case|in the event)\\b.{0,60}\\b(?:errors?|fail|crash|hang|stuck)",
              "\\bhanging[ _-](?:node|edge|face|vert|dof|wall|bond|entit|constraint)",
              // A count of nought, under any name.
              "^\\W*[a-z ()/-]{1,40}(?<!(?:rank|proc|process|node|task|pe|unit|line|id|device) {0,9})[:=]\\s*0\\s*$",
              "\\bnormal termination|\\b(?:terminated|ended|exited) normally|termination (?:date|time)",
              "\\b(?:non-?|not )fatal\\b"));

  /** The error of a numerical method, as in "L2 ERROR = 3e-7" or "Error estimate: 0.02". */
  private static final Pattern NUMERICAL =
      Pattern.compile(
          String.join(
              "|",
              "(?i)\\berrors?\\b[\\w ()|^,'/%<>\\[\\].-]{0,40}?[\\s:=]\\s*[-+]?"
                  + "(?:\\d*\\.\\d+|\\d+\\.?(?=[ed][-+]?\\d))(?:[ed][-+]?\\d+)?(?![\\w./-])\\W*\\w{0,8}\\W*$",
              "\\berrors?[ _](?:estimat|norm|bound|tolerance|bars?\\b|indicator|threshold|function|analysis"
                  + "|control|order|rate|handl|checking|correct|statistic|summary|table|of the (?:mean|solution))",
              "\\b(?:l_?[12]|l_?inf\\w*|h1|rms\\w?|mean|max\\w*|min\\w*|abs\\w*|rel\\w*|avg|average|total|percent\\w*"
                  + "|squared?|residual|truncation|discreti[sz]ation|interpolation|approximation|integration"
                  + "|statistical|global|local|continuity|energy|force|mass|test|train\\w*|validation"
                  + "|estimated|round-?off|rounding|numerical)\\.?[ _-]errors?\\b"));

  /** What an error of the program says, and a figure's label does not. */
  private static final Pattern COMPLAINT =
      Pattern.compile(
          "(?i)\\berror\\s?[:!]\\s*\\p{Alpha}+ \\p{Alpha}|\\b(?:not|cannot|too|fail\\w*|exceed\\w*|invalid"
              + "|illegal|must|negative|fatal|abort\\w*|nan)\\b");

  private static final Pattern COLUMN_GAP = Pattern.compile("\\s{2,}|\\t|\\s*[|,;]\\s*");

  private static final Pattern RETOLD =
      Pattern.compile("^- \\p{L}|[a-z][.,?] (?:I|[Ii]n my|My|We) [a-z]");

  private LineShapes() {}

  /** Whether a line is plainly an error of its own, and no sentence of a longer text. */
  public static boolean isShouted(String line) {
    return SHOUTED.matcher(line).find();
  }

  /** Whether someone typed the line or tells of an error in it, so that no job printed it. */
  static boolean isTypedOrRetold(String line) {
    return isCommand(line) || (RETOLD.matcher(line).find() && !line.contains("ERROR"));
  }

  /** Whether a program's line uses a word such as "error" for good news or for a figure. */
  static boolean isHarmlessWording(String line) {
    return (NO_TROUBLE.matcher(line).find() && !line.stripLeading().startsWith("ERROR"))
        || (!COMPLAINT.matcher(line).find()
            && (NUMERICAL.matcher(line).find() || isTableHead(line)));
  }

  /** Three or more short titles, set apart as columns. */
  private static boolean isTableHead(String line) {
    String[] titles = COLUMN_GAP.split(line.strip(), -1);
    boolean capitals = line.chars().noneMatch(Character::isLowerCase) && titles.length == 1;
    if (capitals) {
      titles = line.strip().split(" ", -1);
    }
    return titles.length >= 3
        && !line.contains(":")
        && !line.contains("***")
        && !titles[0].equalsIgnoreCase("error")
        && Arrays.stream(titles).allMatch(title -> title.split(" ", -1).length <= 2)
        && Arrays.stream(titles).anyMatch(title -> title.matches("(?i)(?:\\S+ )?\\W*error\\S*"))
        && !(capitals && line.matches(".*\\b(?:IN|ON|AT|TO|FROM|AN|\\w+ING|\\w+ED)\\b.*"));
  }

  /** A row of one sign, as programs draw around a message. It may have a title in it. */
  static boolean isBorder(String line) {
    return BORDER.matcher(line.strip()).lookingAt();
  }

  static char signOf(String border) {
    Matcher row = BORDER.matcher(border.strip());
    return row.lookingAt() ? row.group(1).charAt(0) : ' ';
  }

  /** A line that announces an error, and leaves the reason to the next. */
  static boolean isHeading(String line) {
    return line.length() < 200 && HEADING.matcher(line).find();
  }

  public static boolean isBacktrace(String line) {
    return BACKTRACE.matcher(line).lookingAt();
  }

  /** A row of dashes. */
  public static boolean isRuler(String line) {
    String text = line.strip();
    return text.length() >= 20 && text.chars().allMatch(c -> c == '-');
  }

  /** Whether the line starts like a sentence. */
  public static boolean isProse(String line) {
    return PROSE.matcher(line).lookingAt() && !isCommand(line);
  }

  /** Whether the line is a part of running text: mostly words, with single spaces between. */
  public static boolean isSentence(String line) {
    String[] words = line.strip().split(" ", -1);
    long plain = Arrays.stream(words).filter(word -> WORD.matcher(word).matches()).count();
    return line.length() < 200 && plain >= 4 && 3 * plain >= 2L * words.length && !isCommand(line);
  }

  /** The last line of a Python traceback. */
  static boolean isException(String line) {
    return EXCEPTION.matcher(line.strip()).lookingAt();
  }

  /** Something that was typed or stands in a script, not something that a job printed. */
  public static boolean isCommand(String line) {
    return COMMAND.matcher(line).lookingAt();
  }
}
