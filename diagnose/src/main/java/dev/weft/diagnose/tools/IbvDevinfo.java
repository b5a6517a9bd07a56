package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code ibv_devinfo}, with or without {@code -v}. */
final class IbvDevinfo implements FactReader {
  private static final String NONE = "No IB devices found";
  private static final String NO_KERNEL_SUPPORT = "Failed to get IB devices list";

  @Override
  public List<String> cues() {
    return List.of(
        "hca_id:", "PORT_ACTIVE", "PORT_DOWN", "PORT_INIT", "link_layer:", NONE, NO_KERNEL_SUPPORT);
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    AdapterBuilder drafts = new AdapterBuilder();
    Integer lanes = null;
    for (LabeledField field :
        LabeledField.scan(
            lines,
            "hca_id:",
            "hca_id:",
            "transport:",
            "fw_ver:",
            "vendor_id:",
            "vendor_part_id:",
            "port:",
            "state:",
            "phys_state:",
            "port_lid:",
            "link_layer:",
            "active_width:",
            "active_speed:")) {
      switch (field.label()) {
        case "hca_id:" -> drafts.begin(field.word(), field);
        case "transport:" ->
            drafts.adapter(field).ifPresent(one -> one.iwarp |= field.word().equals("iWARP"));
        case "fw_ver:" -> drafts.adapter(field).ifPresent(one -> one.firmware = field.word());
        case "vendor_id:" -> drafts.adapter(field).ifPresent(one -> one.vendorId = field.number());
        case "vendor_part_id:" ->
            drafts.adapter(field).ifPresent(one -> one.partId = field.number());
        case "port:" ->
            Optional.ofNullable(field.number())
                .filter(number -> number < 256)
                .ifPresent(number -> drafts.beginPort(number, field));
        case "state:" -> {
          if (field.value().startsWith("PORT_")) {
            drafts.state(field);
          }
        }
        case "phys_state:" -> drafts.physicalState(field);
        case "port_lid:" -> drafts.port(field).ifPresent(port -> port.lid = field.number());
        case "link_layer:" -> drafts.linkLayer(field);
        case "active_width:" ->
            lanes =
                field.word().matches("\\d{1,2}X")
                    ? Integer.valueOf(field.word().replace("X", ""))
                    : null;
        default -> rate(drafts, field, lanes);
      }
    }
    if (drafts.adapters().isEmpty()) {
      return Stream.of(NONE, NO_KERNEL_SUPPORT)
          .flatMap(words -> LabeledField.scan(lines, words, words).stream())
          .limit(1)
          .<Fact>map(field -> new VerbsDevices(List.of(), field.quote()))
          .toList();
    }
    List<Fact> facts = new ArrayList<>(drafts.facts());
    facts.add(
        new VerbsDevices(
            drafts.adapters().stream()
                .map(one -> new VerbsDevices.Device(one.name, one.vendorId, one.partId, one.iwarp))
                .toList(),
            drafts.adapters().getFirst().source));
    return facts;
  }

  /** The speed is that of one lane. */
  private static void rate(AdapterBuilder drafts, LabeledField speed, @Nullable Integer lanes) {
    if (lanes != null) {
      RdmaPort.Rate.parse(speed.word())
          .map(lane -> new RdmaPort.Rate(lane.gigabits() * lanes, lanes, null))
          .ifPresent(rate -> drafts.port(speed).ifPresent(port -> port.rate = rate));
    }
  }
}
