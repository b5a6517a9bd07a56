package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import java.util.List;

/** The readers of every tool's output. */
public final class ToolOutput {
  private ToolOutput() {}

  public static List<FactReader> readers() {
    return List.of(
        new OmpiInfo(),
        new MpichVersion(),
        new ImpiInfo(),
        new UcxInfo(),
        new FiInfo(),
        new Lspci(),
        new RdmaLink(),
        new Ibstat(),
        new IbvDevinfo(),
        new Ibstatus(),
        new IpAddress(),
        new Ulimit());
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
