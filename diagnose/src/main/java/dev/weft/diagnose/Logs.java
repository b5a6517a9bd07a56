package dev.weft.diagnose;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogSink;
import dev.weft.diagnose.log.Phrase;
import dev.weft.diagnose.log.PhraseIndex;
import dev.weft.diagnose.placement.RequestedCores;
import dev.weft.diagnose.placement.ThreadCounts;
import dev.weft.diagnose.placement.WorldSizes;
import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.settings.JobReader;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.diagnose.tools.ToolOutput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads logs for all that the catalogue and the fact readers look for. */
public final class Logs {
  private static final List<FactReader> READERS =
      Stream.<List<FactReader>>of(
              List.of(new JobReader()),
              ToolOutput.readers(),
              MpiStacks.parts().stream().flatMap(part -> part.outputReaders().stream()).toList(),
              List.of(new WorldSizes(), new ThreadCounts(), new RequestedCores()))
          .flatMap(List::stream)
          .toList();
  private static final PhraseIndex PHRASES = new PhraseIndex(phrases());

  private Logs() {}

  private static List<Phrase> phrases() {
    List<Phrase> phrases = new ArrayList<>(Catalogue.builtIn().phrases());
    READERS.stream()
        .flatMap(reader -> reader.cues().stream())
        .distinct()
        .forEach(cue -> phrases.add(Phrase.cue(cue.strip())));
    return phrases;
  }

  /** Where a running job's output goes, however much it is. */
  public static LogSink sink(String source) {
    return sink(source, LogSink.USUAL_CHUNK);
  }

  /** With small chunks, a few kibibytes take every path that a long log does. */
  public static LogSink sink(String source, int chunkBytes) {
    return new LogSink(source, PHRASES, MpiStacks.runtimeLines(), chunkBytes);
  }

  /** Reads UTF-8 to its end. */
  public static Log read(String source, InputStream in) throws IOException {
    try (LogSink sink = sink(source)) {
      sink.readAll(in);
      return sink.finish();
    }
  }

  public static Log of(String source, String text) {
    try (LogSink sink = sink(source)) {
      sink.write(text.getBytes(StandardCharsets.UTF_8));
      return sink.finish();
    }
  }

  static List<Fact> factsIn(Log log) {
    return READERS.stream().flatMap(reader -> reader.read(log.lines()).stream()).toList();
  }
}
