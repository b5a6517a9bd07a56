package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import java.util.List;

/** {@code ibstat}. */
final class Ibstat implements FactReader {
  @Override
  public List<String> cues() {
    return List.of("CA type:", "Physical state:", "Link layer:", "State: Active", "State: Down");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    AdapterBuilder drafts = new AdapterBuilder();
    for (LabeledField field :
        LabeledField.scan(
            lines,
            "CA '",
            "CA '",
            "CA type:",
            "Firmware version:",
            "Hardware version:",
            "Port ",
            "State:",
            "Physical state:",
            "Rate:",
            "Base lid:",
            "Link layer:")) {
      String word = field.word();
      switch (field.label()) {
        case "CA '" -> {
          if (word.matches("[\\w.-]+'")) {
            drafts.begin(word.replace("'", ""), field);
          }
        }
        case "CA type:" -> {
          if (word.matches("MT\\d{4,5}")) {
            drafts.adapter(field).ifPresent(one -> one.partId = Integer.valueOf(word.substring(2)));
          }
        }
        case "Firmware version:" ->
            drafts.adapter(field).ifPresent(one -> one.firmware = word.isEmpty() ? null : word);
        case "Port " -> {
          if (word.matches("\\d{1,3}:")) {
            drafts.beginPort(Integer.parseInt(word.replace(":", "")), field);
          }
        }
        case "State:" -> drafts.state(field);
        case "Physical state:" -> drafts.physicalState(field);
        case "Rate:" ->
            drafts
                .port(field)
                .ifPresent(port -> port.rate = RdmaPort.Rate.parse(word).orElse(null));
        case "Base lid:" -> drafts.port(field).ifPresent(port -> port.lid = field.number());
        case "Link layer:" -> drafts.linkLayer(field);
        default -> {}
      }
    }
    return drafts.facts();
  }
}
