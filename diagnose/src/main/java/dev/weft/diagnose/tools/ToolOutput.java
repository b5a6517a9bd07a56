package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.List;
import java.util.stream.Stream;

/** The readers of every tool's output: those of the MPIs and their layers, then the system's. */
public final class ToolOutput {
  private ToolOutput() {}

  public static List<FactReader> readers() {
    Stream<FactReader> system =
        Stream.of(
            new Lspci(),
            new RdmaLink(),
            new Ibstat(),
            new IbvDevinfo(),
            new Ibstatus(),
            new IpAddress(),
            new Ulimit());
    return Stream.concat(
            MpiStacks.parts().stream().flatMap(part -> part.toolReaders().stream()), system)
        .toList();
  }

  /** The facts in what a command printed, or in a file of procfs. */
  public static List<Fact> read(String source, String text) {
    List<Line> lines = Line.of(source, text);
    return readers().stream().flatMap(reader -> reader.read(lines).stream()).toList();
  }

  /** Those of them that describe the host. */
  public static List<HostFact> aboutHost(String source, String text) {
    return new Facts(read(source, text), List.of()).all(HostFact.class);
  }
}
