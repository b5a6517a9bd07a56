package dev.weft.diagnose.snapshot;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** How large and how deep a JSON file may be, whether it is a snapshot or holds results. */
public final class JsonLimits {
  public static final int MOST_BYTES = 256 << 20;

  /** weft's own files are about ten levels deep. */
  private static final int DEEPEST = 100;

  private JsonLimits() {}

  /** Its parsers stop at the limit on nesting. That on size is the caller's to keep. */
  public static JsonFactory factory() {
    return JsonFactory.builder()
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(DEEPEST)
                .maxStringLength(MOST_BYTES)
                .build())
        .build();
  }

  /** The reason to give, where a parser failed because of the nesting. */
  public static Optional<String> tooDeep(JsonProcessingException failure) {
    return Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
        .filter(StreamConstraintsException.class::isInstance)
        .filter(cause -> String.valueOf(cause.getMessage()).contains("nesting depth"))
        .findFirst()
        .map(_ -> "it is nested more than " + DEEPEST + " levels deep, the limit for such a file");
  }
}
