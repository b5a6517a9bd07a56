package dev.weft.diagnose.stack.showhelp;

import dev.weft.diagnose.log.LineShapes;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.log.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Finds the help messages that no rule knows: between their dashes, or as a paragraph that has lost
 * them.
 */
public final class HelpTexts {
  /** Open MPI, PRRTE and PMIx frame a help message with exactly so many dashes. */
  public static final Phrase RULER = new Phrase("-".repeat(74) + "(?<!-{75})(?!-)", Phrase.Use.CUE);

  private static final int LONGEST = 60;

  private static final Pattern ABOUT_MPI =
      Pattern.compile(
          "\\bMPI\\b|\\bMPI_|mpirun|mpiexec|prterun|\\bMCA\\b|PMIx|\\b[PO]?R?RTE\\b|\\bOPAL\\b|\\bOMPI\\b"
              + "|Local host|get help|\\b(?:BTL|PML|MTL|DVM|OpenFabrics|SHMEM|EFA)\\b|\\b(?:host|rank)file");

  /** Names that an application seldom prints. */
  private static final Pattern OPEN_MPI =
      Pattern.compile(
          "Open MPI(?! ?v?\\d|[:)])|\\b(?:mpirun|mpiexec|prterun) (?:has|was|is|noticed|detected|could)|(?i:\\bMCA\\b)|PMIx"
              + "|\\b[PO]R?RTE\\b|\\bPRTE\\b|Local host:|\\bMPI (?:process|job)\\b|\\bMPI_[A-Z]{4}"
              + "|\\b(?:BTL|PML|MTL|DVM|OpenFabrics)\\b|\\b(?:host|rank)file");

  private static final Pattern NAMES = Pattern.compile("Open MPI [a-z]|\\bMCA\\b|Local host:");

  /** A sentence that goes on in the next line. */
  private static final Pattern WRAPPED =
      Pattern.compile("[a-zA-Z]{2},? [a-zA-Z\"(),-]+\\n+[a-z\"(]|\\w:\\n+ *\\S");

  /** A tool's listing has no full stop, and all of it is indented under its heading. */
  private static final Pattern RUNS_ON = Pattern.compile("[a-zA-Z)\"][.!](?:\\s|$)|\\n\\S");

  /** Too common to mark a text as Open MPI's, unless the rest of its form does. */
  private static final Pattern ABOUT_JOBS =
      Pattern.compile(
          "(?i)\\b(?:job|daemon|process|proc|node|host|component|framework|hostfile|rankfile|slot|rank"
              + "|launch|allocation|binding|bind|mapping|map|cpu|core|socket|directive|option|parameter"
              + "|executable|application|request|specif|interface|port|device|plugin|director|file"
              + "|command|arg|pid|signal|thread|variable|administrator|developer|environment|memory|connection|server|value|system)");

  private static final Pattern GIVES_UP =
      Pattern.compile(
          "(?i)\\b(?:will|must|going\\s+to|is)\\s+(?:now\\s+|therefore\\s+|be\\s+)*(?:abort|exit|terminat)"
              + "|cannot\\s+(?:continue|proceed|be\\s+launched)|fatal\\s+error"
              + "|job\\s+(?:has\\s+been|was)\\s+aborted|try\\s+again|please\\s+(?:correct|fix)"
              + "|unable\\s+to\\s+(?:launch|start|continue|proceed)");

  private static final Pattern WARNS =
      Pattern.compile(
          "(?i)\\bwarning[:!]|\\bthis\\s+(?:warning|is\\s+(?:only|just)\\s+a)|\\b(?:may|can)\\s+(?:lead|result)"
              + "|\\bwill\\s+(?:now\\s+)?(?:continue|be\\s+(?:ignored|disabled|used))|\\bdeprecated");

  /** Columns and figures. */
  private static final Pattern NOT_PROSE = Pattern.compile("\\w {3,}\\w|\\d\\.\\d+\\s|^\\W");

  private static final Pattern FIRST_PERSON =
      Pattern.compile("\\b(?:I|I'm|I've|[Mm]y|[Tt]hanks?)\\b");

  private final Log log;

  public HelpTexts(Log log) {
    this.log = log;
  }

  public List<LogMessage> framed() {
    List<LogMessage> found = new ArrayList<>();
    List<Log.Match> rulers = log.matches().getOrDefault(RULER, List.of());
    for (int i = 0; i + 1 < rulers.size(); i++) {
      int first = log.step(log.lineAt(rulers.get(i).start()), 1);
      int closing = log.lineAt(rulers.get(i + 1).start());
      if (first >= closing || log.step(first, LONGEST) < closing) {
        continue;
      }
      LogMessage block = LogMessage.ofLines(log, first, log.step(closing, -1));
      String text = block.text();
      if (opensAsProse(first)
          && (ABOUT_MPI.matcher(text).find() || isAboutJobs(text) || hasFields(block))) {
        found.add(block);
        i++; // the closing ruler opens nothing
      }
    }
    return found;
  }

  private boolean opensAsProse(int line) {
    String text = log.textOf(line);
    return LineShapes.isProse(text)
        || text.matches("\\*{74}")
        || (!text.startsWith(" ") && !NOT_PROSE.matcher(text).find());
  }

  private static boolean isAboutJobs(String text) {
    return ABOUT_JOBS.matcher(text).find();
  }

  /** The text around a complaint, if it reads as a help message. Lines that are taken end it. */
  public Optional<LogMessage> unframed(int line, IntPredicate taken) {
    if (taken.test(line)
        || !LineShapes.isSentence(log.textOf(line))
        || log.runtime().isFromRuntime(log.textOf(line))) {
      return Optional.empty();
    }
    LogMessage block = LogMessage.ofLines(log, edge(line, -1, taken), edge(line, 1, taken));
    String text = block.text();
    boolean marked =
        isAllOfTheLog(block)
            ? isAboutJobs(text) || ABOUT_MPI.matcher(text).find()
            : WRAPPED.matcher(text).find()
                && Character.isUpperCase(text.charAt(0))
                && !text.startsWith("NOTE:")
                && (OPEN_MPI.matcher(text).find()
                    || (isAboutJobs(text) && (hasFields(block) || givesUp(text))));
    return Optional.of(block).filter(_ -> marked && !FIRST_PERSON.matcher(text).find());
  }

  /** A paste that is nothing but prose about MPI or jobs is a message, whatever its words. */
  public Optional<LogMessage> whole() {
    int first = log.lineAt(log.text().length() - log.text().stripLeading().length());
    if (log.isEmpty() || log.lastLine() - first > LONGEST) {
      return Optional.empty();
    }
    LogMessage all = LogMessage.ofLines(log, first, log.lastLine());
    String text = all.text();
    boolean isMessage =
        LineShapes.isSentence(log.textOf(first))
            && !FIRST_PERSON.matcher(text).find()
            && !text.matches("(?s).*\\b(?:[Hh]ello|success|[Dd]one).*")
            && (OPEN_MPI.matcher(text).find()
                || ((WRAPPED.matcher(text).find() || hasFields(all))
                    && RUNS_ON.matcher(text).find()
                    && isAboutJobs(text)));
    return Optional.of(all).filter(_ -> isMessage);
  }

  private boolean isAllOfTheLog(LogMessage block) {
    return log.step(block.firstLine(), -1) == block.firstLine()
        && block.lastLine() == log.lastLine();
  }

  private static boolean hasFields(LogMessage block) {
    return block.text().lines().anyMatch(line -> line.startsWith(" ") && HelpBlock.isField(line));
  }

  private int edge(int line, int direction, IntPredicate taken) {
    int edge = line;
    for (int i = 0; i < LONGEST; i++) {
      int next = log.step(edge, direction);
      if (next == edge || taken.test(next) || !belongs(next)) {
        break;
      }
      edge = next;
    }
    return edge;
  }

  /** Sentences, their short last lines, fields, and the indented examples between paragraphs. */
  private boolean belongs(int line) {
    String text = log.textOf(line);
    boolean endsSentence = line > 0 && LineShapes.isSentence(log.textOf(line - 1));
    boolean example = text.startsWith(" ") && log.textOf(log.step(line, -1)).endsWith(":");
    return !LineShapes.isRuler(text)
        && !log.runtime().isFromRuntime(text)
        && (LineShapes.isSentence(text)
            || HelpBlock.isField(text)
            || example
            || (endsSentence && text.matches(".*[.:!)]")));
  }

  /** Whether it calls itself a warning, or says that the job goes on. */
  public static boolean warns(String text) {
    return WARNS.matcher(text).find() && (text.contains("WARNING:") || !givesUp(text));
  }

  /** Without the dashes, only its names and fields tell it from an application's paragraph. */
  public static boolean isOfOpenMpi(LogMessage prose) {
    return OPEN_MPI.matcher(prose.text()).find() || hasFields(prose);
  }

  /** The test for a whole log of a good run, in which applications print paragraphs too. */
  public static boolean namesOpenMpi(LogMessage prose) {
    return NAMES.matcher(prose.text()).find();
  }

  /** Whether it says that the job ends. */
  public static boolean givesUp(String text) {
    return GIVES_UP.matcher(text).find();
  }
}
