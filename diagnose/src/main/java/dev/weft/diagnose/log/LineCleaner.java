package dev.weft.diagnose.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Undoes what terminals, launchers, CI systems and mail programs do to a job's lines. */
final class LineCleaner {
  /** Stands where the excerpt of a long log skips lines. */
  static final String GAP = "[...]";

  private static final int LONGEST_LINE = 4000;
  private static final String CLOCK = "\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d+)?";
  private static final String DATE =
      "(?:\\d{4}[-/]\\d\\d[-/]\\d\\d[T _]|(?:[A-Z][a-z]{2} ){1,2} ?\\d\\d? )";
  private static final String TIME =
      DATE + "?" + CLOCK + "(?:Z|[-+]\\d\\d:?\\d\\d| [A-Z]{1,2}[SD]T| UTC)?(?: 20\\d\\d\\b)?";
  private static final String STREAM_TAG = "(?:\\[[^\\[\\]]{1,80}\\] ?){1,3}<std(?:out|err|diag)>:";

  private static final Pattern RANK_LABEL =
      Pattern.compile(
          String.join(
              "|",
              "(?=(?:\\[[^\\[\\]]{0,70},(\\d{1,6})\\])?)" + STREAM_TAG + " ?", // --tag-output
              " {0,5}(\\d{1,6}):(?: (?!\\S+: <)|$)", // srun -l, but not `ip addr`
              " {0,5}-?(\\d{1,6}):(?=MPT|\\t)| {0,5}-1: ", // HPE MPT
              "\\[(?:rank ?)?(\\d{1,6})(?::\\d{1,6})?\\]:?(?: |$)", // -prepend-rank
              "(?:nid\\d+|x\\d+c\\d+s\\d+b\\d+n\\d+)[\\w.-]* (\\d{1,6}): ")); // PALS

  private static final Pattern TIME_STAMP =
      Pattern.compile(
          String.join(
              "|",
              "\\[(" + TIME + ")\\]:? ?",
              "(" + TIME + ")(?::? |$|(?=\\[))",
              "\\[ *(\\d+\\.\\d{6,9})\\] ")); // UCX, dmesg

  private static final Pattern MAIL_QUOTE = Pattern.compile(">(?: |(?=>)|$)");

  /** Where a line must have begun, if its break was lost or another rank wrote into it. */
  private static final Pattern LOST_BREAK =
      Pattern.compile(
          String.join(
              "|",
              "(?<![-\\s#=])\\s*(?=-{40})",
              "(?<=-{40})\\s*(?=[^-\\s])",
              "(?<![=\\s#])\\s*(?=={40})",
              "(?<=={40})(?:\\s+(?==  )|\\s*(?=[^=\\s]))",
              "(?<=[^\\]\\s])\\s*(?=" + STREAM_TAG + "|\\[\\d{10}\\.\\d{6}\\] )",
              "(?<=[^\\]\\s])\\s*(?=\\[[a-zA-Z][\\w.-]{0,62}(?<!\\.c|\\.h|\\.cc|\\.cpp):\\d{4,8}\\] )",
              "(?<=\\S)\\s+(?=Abort\\(\\d+\\)(?: on node|: Fatal)|srun: |slurmstepd: )"));

  private final String source;
  private final List<Line> lines = new ArrayList<>();
  private final Matcher rankLabel = RANK_LABEL.matcher("");
  private final Matcher timeStamp = TIME_STAMP.matcher("");
  private final Matcher mailQuote = MAIL_QUOTE.matcher("");
  private final Matcher lostBreak = LOST_BREAK.matcher("");

  private LineCleaner(String source) {
    this.source = source;
  }

  static List<Line> whole(String source, byte[] bytes) {
    return part(source, 1, bytes, false, false);
  }

  /** A cut falls anywhere in a line; what is left of that line is dropped, unless it is long. */
  static List<Line> part(
      String source, long first, byte[] bytes, boolean cutStart, boolean cutEnd) {
    Escapes.blank(bytes, bytes.length);
    String text = new String(bytes, UTF_8);
    String[] saved = text.split(text.indexOf('\n') < 0 ? "\r" : "\n", -1);
    LineCleaner cleaner = new LineCleaner(source);
    for (int i = 0; i < saved.length; i++) {
      boolean last = i == saved.length - 1;
      boolean cut = (i == 0 && cutStart) || (last && cutEnd);
      if (cut && saved[i].length() < Chunk.MARGIN / 2) {
        cleaner.lines.add(new Line(source, first + i, GAP));
      } else if (!last || !saved[i].isEmpty()) {
        for (String overwritten : saved[i].stripTrailing().split("\r", -1)) {
          cleaner.add(first + i, plain(overwritten));
        }
      }
    }
    return cleaner.lines;
  }

  private void add(long number, String text) {
    rankLabel.reset(text);
    timeStamp.reset(text);
    mailQuote.reset(text);
    lostBreak.reset(text).useTransparentBounds(true);
    boolean mayHaveLostBreaks = mayHaveLostBreaks(text);
    int from = 0;
    do {
      String rank = null;
      String time = null;
      while (from < text.length()) {
        if (rankLabel.region(from, text.length()).lookingAt()) {
          rank = rank == null ? captured(rankLabel) : rank;
          from = rankLabel.end();
        } else if (timeStamp.region(from, text.length()).lookingAt()) {
          time = captured(timeStamp);
          from = timeStamp.end();
        } else if (mailQuote.region(from, text.length()).lookingAt()) {
          from = mailQuote.end();
        } else {
          break;
        }
      }
      int to = endOfPiece(text, from);
      int next = to;
      if (mayHaveLostBreaks && from < to && lostBreak.region(from + 1, to).find()) {
        to = lostBreak.start();
        next = lostBreak.end();
      }
      String piece = text.substring(from, to).stripTrailing();
      lines.add(new Line(source, number, piece, rank == null ? null : Integer.valueOf(rank), time));
      from = next;
    } while (from < text.length());
  }

  /** The group of whichever choice matched. */
  private static @Nullable String captured(Matcher choices) {
    for (int group = 1; group <= choices.groupCount(); group++) {
      if (choices.start(group) >= 0) {
        return choices.group(group);
      }
    }
    return null;
  }

  private static boolean mayHaveLostBreaks(String text) {
    return text.length() > 200
        || text.indexOf('[', 24) > 0
        || text.contains("-----")
        || text.contains("=====")
        || text.indexOf("Abort(") > 0
        || text.indexOf("srun: ") > 0;
  }

  private static int endOfPiece(String text, int from) {
    if (text.length() - from <= LONGEST_LINE) {
      return text.length();
    }
    int space = text.substring(from, from + LONGEST_LINE).lastIndexOf(' ');
    return from + (space > LONGEST_LINE / 2 ? space : LONGEST_LINE);
  }

  /** Without control and invisible characters, and with typography back in ASCII. */
  private static String plain(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c >= ' ' && c < 0x7f) || c == '\t') {
        plain.append(c);
        continue;
      }
      switch (c) {
        case '‘', '’' -> plain.append('\'');
        case '“', '”' -> plain.append('"');
        case '‐', '‑', '−' -> plain.append('-');
        case '–', '—' -> plain.append("--");
        // An invalid byte is most often the non-breaking space of a Windows code page.
        case '\uFFFD' -> plain.append(' ');
        default -> {
          if (Character.isSpaceChar(c)) {
            plain.append(' ');
          } else if (!Character.isISOControl(c) && Character.getType(c) != Character.FORMAT) {
            plain.append(c);
          }
        }
      }
    }
    return plain.toString();
  }
}
