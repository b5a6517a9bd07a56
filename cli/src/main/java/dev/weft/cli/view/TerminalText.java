package dev.weft.cli.view;

import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.secret.Secrets;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Text for a terminal of 80 columns. No control character or secret in what it is given gets
 * through.
 */
public final class TerminalText {
  public static final int WIDTH = 80;

  /** The room that text keeps after a label of any length. */
  private static final int NARROWEST = 16;

  private final PrintWriter out;
  private final boolean coloured;

  public TerminalText(PrintWriter out, boolean coloured) {
    this.out = out;
    this.coloured = coloured;
  }

  public void blank() {
    out.println();
  }

  /** A command to paste into a shell. */
  public void command(String indent, String command) {
    Shell.lines(indent, printable(command), WIDTH).forEach(this::finished);
  }

  /** A line that must stay whole, such as a row of figures. */
  public void line(String text) {
    finished(printable(text));
  }

  /** A line whose parts are {@link #printable} already. */
  void finished(String line) {
    out.println(line.stripTrailing());
  }

  public void heading(String text) {
    wrap(0, "  ", text).forEach(line -> out.println(paint("1", line)));
  }

  /** Wrapped text that follows a label, with further lines indented as far. */
  public void paragraph(String label, String text) {
    print(label, wrap(label.length(), " ".repeat(label.length()), text));
  }

  /** Wrapped text that follows a verdict in its colour. */
  public void verdict(Verdict verdict, String text) {
    String colour =
        switch (verdict) {
          case CLEAN, HARMLESS -> "1;32";
          case UNDECIDED -> "1;36";
          case DEGRADED -> "1;33";
          case FAILED -> "1;31";
        };
    String label = verdict + ":";
    print(paint(colour, label) + " ", wrap(label.length() + 1, "  ", text));
  }

  /** Rows in aligned columns. The last column wraps. */
  public void table(String indent, List<List<String>> rows) {
    int columns = rows.stream().mapToInt(List::size).max().orElse(0);
    int[] widths = new int[columns];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size() - 1; i++) {
        widths[i] = Math.max(widths[i], printable(row.get(i)).length() + 2);
      }
    }
    for (List<String> row : rows) {
      StringBuilder lead = new StringBuilder(indent);
      for (int i = 0; i < row.size() - 1; i++) {
        String cell = printable(row.get(i));
        lead.append(cell).repeat(' ', widths[i] - cell.length());
      }
      paragraph(lead.toString(), row.isEmpty() ? "" : row.getLast());
    }
  }

  public void flush() {
    out.flush();
  }

  private void print(String label, List<String> lines) {
    out.println((label + lines.getFirst()).stripTrailing());
    lines.stream().skip(1).forEach(out::println);
  }

  /** The first line starts at {@code column}, and the others with the indent. */
  private static List<String> wrap(int column, String indent, String text) {
    List<String> lines = new ArrayList<>();
    String rest = printable(text).strip().replaceAll(" +", " ");
    int room = WIDTH - column;
    for (int start = 0; lines.isEmpty() || start < rest.length(); room = WIDTH - indent.length()) {
      int end = endOfLine(rest, start, Math.max(NARROWEST, room));
      lines.add((lines.isEmpty() ? "" : indent) + rest.substring(start, end));
      start = rest.startsWith(" ", end) ? end + 1 : end;
    }
    return lines;
  }

  /** A word that no line holds is split, at a slash or comma if it has one. An address is not. */
  private static int endOfLine(String text, int start, int room) {
    if (text.length() - start <= room) {
      return text.length();
    }
    int space = text.lastIndexOf(' ', start + room);
    if (space > start) {
      return space;
    }
    if (text.startsWith("http", start)) {
      int end = text.indexOf(' ', start);
      return end < 0 ? text.length() : end;
    }
    String part = text.substring(start, start + room);
    int joint = Math.max(part.lastIndexOf('/'), part.lastIndexOf(',')) + 1;
    int whole = Character.isHighSurrogate(part.charAt(room - 1)) ? room - 1 : room;
    return start + (joint > 1 ? joint : whole);
  }

  private String paint(String code, String text) {
    return coloured ? "\033[" + code + "m" + text + "\033[0m" : text;
  }

  /** With a space for each control character, and without the invisible ones or secrets. */
  public static String printable(String text) {
    StringBuilder printable = new StringBuilder(text.length());
    Secrets.given()
        .hide(text)
        .codePoints()
        .filter(c -> Character.getType(c) != Character.FORMAT)
        .forEach(c -> printable.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    return printable.toString();
  }
}
