package dev.weft.cli.view;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Headed sections whose rows share one column of labels. */
record LabeledSections(TerminalText page) {
  private static final String LABEL = "  %-13s ";

  void heading(String heading) {
    page.blank();
    page.heading(heading);
  }

  void row(String label, String value) {
    page.paragraph(LABEL.formatted(TerminalText.printable(label)), value);
  }

  /** A row whose further lines stand clear of the mark that it starts with. */
  void marked(String label, char mark, String value) {
    page.paragraph(LABEL.formatted(label) + mark + " ", value);
  }

  /** A row of those parts that are known, unless none is. */
  void parts(String label, @Nullable Object... parts) {
    String value =
        Arrays.stream(parts)
            .filter(Objects::nonNull)
            .map(Object::toString)
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    if (!value.isEmpty()) {
      row(label, value);
    }
  }

  void line(int indent, String value) {
    page.paragraph(" ".repeat(indent), value);
  }
}
