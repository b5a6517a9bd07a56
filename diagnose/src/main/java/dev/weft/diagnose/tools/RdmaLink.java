package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import java.util.List;

/** {@code rdma link}. */
final class RdmaLink implements FactReader {
  @Override
  public List<String> cues() {
    return List.of("physical_state");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    AdapterBuilder drafts = new AdapterBuilder();
    Line listing = null;
    for (LabeledField field :
        LabeledField.scan(
            lines, "physical_state", "link ", "lid ", "state ", "physical_state ", "netdev ")) {
      if (field.label().equals("link ") && field.word().matches("[\\w.-]+/\\d{1,3}")) {
        String[] port = field.word().split("/", 2);
        drafts.begin(port[0], field);
        drafts.beginPort(Integer.parseInt(port[1]), field);
        listing = field.line();
      } else if (field.line().equals(listing)) {
        readPort(drafts, field);
      }
    }
    return drafts.facts();
  }

  /** The link layer is not printed, but only InfiniBand has a LID. */
  private static void readPort(AdapterBuilder drafts, LabeledField field) {
    AdapterBuilder.Port port = drafts.port(field).orElseThrow();
    switch (field.label()) {
      case "state " -> drafts.state(field);
      case "physical_state " -> drafts.physicalState(field);
      case "lid " -> {
        port.lid = field.number();
        port.linkLayer = RdmaPort.LinkLayer.INFINIBAND;
      }
      case "netdev " ->
          port.linkLayer = port.lid == null ? RdmaPort.LinkLayer.ETHERNET : port.linkLayer;
      default -> {}
    }
  }
}
