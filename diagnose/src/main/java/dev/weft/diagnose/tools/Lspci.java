package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code lspci}; with {@code -k} also the driver, and with {@code -vv} the PCIe link. */
final class Lspci implements FactReader {
  private static final List<String> MAKERS =
      List.of("Mellanox", "Omni-Path", "Elastic Fabric Adapter", "Cassini", "InfiniBand HCA");

  @Override
  public List<String> cues() {
    return Stream.concat(MAKERS.stream(), Stream.of("LnkCap:", "LnkSta:", "Kernel driver in use:"))
        .toList();
  }

  /** Apart from the reader, so that its patterns are compiled only for text that needs them. */
  private static final class Forms {
    static final Pattern DEVICE =
        Pattern.compile(
            "(?<![\\w:.])((?:\\p{XDigit}{4,5}:)?\\p{XDigit}{2}:\\p{XDigit}{2}\\.[0-7]) ([A-Za-z][^:]{2,50}): ");
    static final Pattern MODEL =
        Pattern.compile(
            "Connect-IB|(?:ConnectX|BlueField)(?:-\\d+)?(?: (?:Pro|Lx|Dx|Ex))?|Omni-Path|Elastic Fabric Adapter|Cassini|InfiniBand HCA|MT\\d+(?! Family \\[)(?=\\s*$)");
    static final Pattern LINK =
        Pattern.compile("Speed (\\d{1,3}(?:\\.\\d)?)GT/s[^,]{0,20}, Width x(\\d{1,2})");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    if (MAKERS.stream().noneMatch(maker -> LabeledField.mentioned(lines, maker))) {
      return List.of();
    }
    List<Entry> entries = new ArrayList<>();
    for (Line line : lines) {
      Matcher device = Forms.DEVICE.matcher(line.text());
      int from = 0;
      while (line.text().contains(": ") && device.find()) {
        append(entries, line, from, device.start());
        entries.add(new Entry(device.group(1), device.group(2), line, new ArrayList<>()));
        from = device.end();
      }
      append(entries, line, from, line.text().length());
    }
    return entries.stream().filter(Entry::isAdapter).<Fact>map(Entry::adapter).toList();
  }

  private static void append(List<Entry> entries, Line line, int from, int to) {
    // The longest entry of -vvv has some 150 lines, and a paste may have doubled them.
    if (!entries.isEmpty()
        && from < to
        && line.number() - entries.getLast().heading.number() < 300) {
      entries
          .getLast()
          .text
          .add(new Line(line.source(), line.number(), line.text().substring(from, to)));
    }
  }

  /** One device: its name comes first in the text, then the details. */
  private record Entry(String address, String kind, Line heading, List<Line> text) {
    boolean isAdapter() {
      return !text.isEmpty()
          && MAKERS.stream().anyMatch(text.getFirst().text()::contains)
          && !kind.contains("bridge")
          && !kind.contains("DMA");
    }

    PciAdapter adapter() {
      String name = text.getFirst().text().strip();
      Matcher model = Forms.MODEL.matcher(name);
      boolean fabric =
          kind.toLowerCase(Locale.ROOT).startsWith("infiniband") || !name.contains("Mellanox");
      Map<String, LabeledField> details = new HashMap<>();
      for (LabeledField field :
          LabeledField.scan(
              text,
              ":",
              "Kernel driver in use:",
              "Kernel modules:",
              "LnkCap:",
              "LnkSta:",
              "NUMA node:")) {
        details.putIfAbsent(field.label(), field);
      }
      LabeledField driver = details.get("Kernel driver in use:");
      LabeledField numa = details.get("NUMA node:");
      return new PciAdapter(
          address.length() == "00:00.0".length() ? "0000:" + address : address,
          model.find() ? model.group() : "Mellanox adapter",
          fabric,
          // The line about modules shows that the one about the driver was asked for.
          driver != null ? driver.word() : details.containsKey("Kernel modules:") ? "" : null,
          link(details.get("LnkSta:")),
          link(details.get("LnkCap:")),
          numa == null ? null : numa.number(),
          new LabeledField(address, kind, heading).quote());
    }

    private static PciAdapter.@Nullable Link link(@Nullable LabeledField field) {
      Matcher link = Forms.LINK.matcher(field == null ? "" : field.value());
      return link.find()
          ? new PciAdapter.Link(Double.parseDouble(link.group(1)), Integer.parseInt(link.group(2)))
          : null;
    }
  }
}
