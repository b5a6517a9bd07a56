package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.MessageShape;
import java.util.List;

/**
 * An MPI, or a layer that several share. These questions are put to every part, because an input
 * may come from any MPI, or from several.
 */
public interface StackPart {
  /** The readers of what its tools print, such as {@code ompi_info}. */
  default List<FactReader> toolReaders() {
    return List.of();
  }

  /** The readers of facts that it prints into a job's output. */
  default List<FactReader> outputReaders() {
    return List.of();
  }

  /** Regular expressions for the starts of the lines that it prints without a host's name. */
  default List<String> linePrefixes() {
    return List.of();
  }

  /** Its messages of several lines. */
  default List<MessageShape> messageShapes() {
    return List.of();
  }

  StackVariables variables();

  /** False where its settings keep its TCP traffic off that interface. */
  default boolean allowsInterface(String name, Settings settings) {
    return true;
  }
}
