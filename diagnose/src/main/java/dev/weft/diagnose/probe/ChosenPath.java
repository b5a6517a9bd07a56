package dev.weft.diagnose.probe;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.Via;

/** The user chose the path with {@code --via}, so it is no fault that another is faster. */
public record ChosenPath(String via, Evidence source) implements Fact {
  public ChosenPath {
    via = Via.parse(via).toString();
  }
}
