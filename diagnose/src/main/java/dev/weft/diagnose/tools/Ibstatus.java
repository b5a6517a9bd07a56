package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code ibstatus}, which prints the files of sysfs as they are. */
final class Ibstatus implements FactReader {
  private static final String HEADING = "Infiniband device '";

  @Override
  public List<String> cues() {
    return List.of(HEADING, "phys state:");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    AdapterBuilder drafts = new AdapterBuilder();
    for (LabeledField field :
        LabeledField.scan(
            lines,
            HEADING,
            HEADING,
            "base lid:",
            "state:",
            "phys state:",
            "rate:",
            "link_layer:")) {
      switch (field.label()) {
        case HEADING -> {
          Matcher heading = Pattern.compile("([\\w.-]+)' port (\\d{1,3})").matcher(field.value());
          if (heading.lookingAt()) {
            drafts.begin(heading.group(1), field);
            drafts.beginPort(Integer.parseInt(heading.group(2)), field);
          }
        }
        case "base lid:" -> drafts.port(field).ifPresent(port -> port.lid = field.number());
        case "state:" -> {
          if (field.word().matches("\\d:")) {
            drafts.state(field);
          }
        }
        case "phys state:" -> drafts.physicalState(field);
        case "rate:" ->
            drafts
                .port(field)
                .ifPresent(
                    port -> port.rate = RdmaPort.Rate.parse(field.value()).orElse(port.rate));
        default -> drafts.linkLayer(field);
      }
    }
    return drafts.facts();
  }
}
