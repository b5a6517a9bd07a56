package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adapters and their ports, put together from fields that come one by one. */
final class AdapterBuilder {
  /** Further from the last field of a listing, a label such as "state" is about something else. */
  private static final int FARTHEST_LINE = 300;

  private final List<Adapter> adapters = new ArrayList<>();
  private long lastLine;

  static final class Adapter {
    final String name;
    final Evidence source;
    final List<Port> ports = new ArrayList<>();
    @Nullable String firmware;
    @Nullable Integer vendorId;
    @Nullable Integer partId;
    boolean iwarp;

    private Adapter(String name, Evidence source) {
      this.name = name;
      this.source = source;
    }

    private RdmaAdapter finish() {
      // The vendor that these tools print is the IEEE one, not the PCI id.
      return new RdmaAdapter(
          name,
          null,
          firmware,
          null,
          partId,
          null,
          ports.stream().map(Port::finish).toList(),
          source);
    }
  }

  static final class Port {
    private final int number;
    private RdmaPort.State state = RdmaPort.State.UNKNOWN;
    private Evidence source;
    RdmaPort.LinkLayer linkLayer = RdmaPort.LinkLayer.UNKNOWN;
    RdmaPort.@Nullable Rate rate;
    @Nullable String physicalState;
    @Nullable Integer lid;

    private Port(int number, Evidence source) {
      this.number = number;
      this.source = source;
    }

    private RdmaPort finish() {
      return new RdmaPort(
          number, state, physicalState, rate, linkLayer, lid, null, Map.of(), source);
    }
  }

  Adapter begin(String name, LabeledField field) {
    lastLine = field.line().number();
    adapters.add(new Adapter(name, field.quote()));
    return adapters.getLast();
  }

  /** The adapter that a field belongs to. */
  Optional<Adapter> adapter(LabeledField field) {
    if (adapters.isEmpty() || field.line().number() - lastLine > FARTHEST_LINE) {
      return Optional.empty();
    }
    lastLine = field.line().number();
    return Optional.of(adapters.getLast());
  }

  void beginPort(int number, LabeledField field) {
    adapter(field).ifPresent(adapter -> adapter.ports.add(new Port(number, field.quote())));
  }

  /** The port that a field belongs to. */
  Optional<Port> port(LabeledField field) {
    return adapter(field)
        .filter(adapter -> !adapter.ports.isEmpty())
        .map(adapter -> adapter.ports.getLast());
  }

  /** A state also starts the next port, because grep often drops the line with the number. */
  void state(LabeledField field) {
    RdmaPort.State state =
        RdmaPort.State.parse(
            field.value().length() > 16 ? field.value().substring(0, 16) : field.value());
    Adapter adapter = adapter(field).orElse(null);
    if (adapter == null || state == RdmaPort.State.UNKNOWN) {
      return;
    }
    if (adapter.ports.isEmpty() || adapter.ports.getLast().state != RdmaPort.State.UNKNOWN) {
      beginPort(adapter.ports.isEmpty() ? 1 : adapter.ports.getLast().number + 1, field);
    }
    Port port = adapter.ports.getLast();
    port.state = state;
    port.source = field.quote();
  }

  void linkLayer(LabeledField field) {
    String word = field.word().equals("IB") ? "InfiniBand" : field.word();
    port(field).ifPresent(port -> port.linkLayer = RdmaPort.LinkLayer.parse(word));
  }

  /** Spells {@code LINK_UP} and {@code 5: LinkUp} alike. */
  void physicalState(LabeledField field) {
    String word = field.value().replaceFirst("^\\d+: ", "").split("\\s", 2)[0];
    String spelt =
        switch (word) {
          case "LINK_UP" -> "LinkUp";
          case "POLLING" -> "Polling";
          case "DISABLED" -> "Disabled";
          default -> word;
        };
    port(field).ifPresent(port -> port.physicalState = spelt);
  }

  List<Adapter> adapters() {
    return adapters;
  }

  List<Fact> facts() {
    return adapters.stream().<Fact>map(Adapter::finish).toList();
  }
}
