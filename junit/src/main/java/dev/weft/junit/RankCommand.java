package dev.weft.junit;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** What the test JVM asks of a rank. */
sealed interface RankCommand extends Serializable {
  /** Makes the test's instances: one for each class, from the outermost inwards. */
  record Begin(List<Class<?>> classes, List<Folder> folders, Map<String, String> properties)
      implements RankCommand {}

  /** The value of a {@code @TempDir} field. */
  record Folder(int instance, Class<?> owner, String field, String path) implements Serializable {}

  /** Calls a method of the instance with that index. */
  record Call(int instance, MethodName method, List<Argument> arguments) implements RankCommand {}

  /** Gets ready for another test, or fails if the last has left something that could reach it. */
  record Reset() implements RankCommand {}

  /** Asks for a {@link JobEvent.Position}. It is answered even during a call. */
  record Locate() implements RankCommand {}

  record Finish() implements RankCommand {}
}
