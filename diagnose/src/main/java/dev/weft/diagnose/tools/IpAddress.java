package dev.weft.diagnose.tools;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code ip addr} and {@code ip link}. They do not show which interfaces are real cards, so names
 * decide.
 */
final class IpAddress implements FactReader {
  @Override
  public List<String> cues() {
    return List.of("<BROADCAST", "<LOOPBACK", "<NO-CARRIER", "<POINTOPOINT", "scope global");
  }

  /** Apart from the reader, so that its pattern is compiled only for text that needs it. */
  private static final class Forms {
    static final Pattern PART =
        Pattern.compile(
            "\\d: (?<name>[\\w.-]{1,15})(?:@[\\w.-]+)?: <(?<flags>[A-Z_,-]*)> mtu (?<mtu>\\d{1,6})"
                + "|inet6? (?<address>[\\p{XDigit}.:]{2,45}/\\d{1,3})|link/infiniband");
  }

  private static final class Draft {
    final String name;
    final List<String> flags;
    final int mtu;
    final Evidence source;
    final List<String> addresses = new ArrayList<>();
    boolean infiniband;

    Draft(Matcher heading, Line line) {
      name = heading.group("name");
      flags = List.of(heading.group("flags").split(",", -1));
      mtu = Integer.parseInt(heading.group("mtu"));
      source =
          new Evidence(line.source(), line.number(), heading.group().substring("0: ".length()));
    }

    NetInterface finish() {
      return new NetInterface(
          name, kind(), flags.contains("LOWER_UP"), addresses, mtu, null, source);
    }

    private NetInterface.Kind kind() {
      if (flags.contains("LOOPBACK")) {
        return NetInterface.Kind.LOOPBACK;
      } else if (infiniband) {
        return NetInterface.Kind.IPOIB;
      } else if (name.startsWith("br") || NetInterface.namesHostOnlyBridge(name)) {
        return NetInterface.Kind.BRIDGE;
      }
      return name.matches("(en|eth|em|p\\d|wl|bond|team|hsn).*")
          ? NetInterface.Kind.PHYSICAL
          : NetInterface.Kind.VIRTUAL;
    }
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    if (!LabeledField.mentioned(lines, "> mtu ")) {
      return List.of();
    }
    List<Draft> drafts = new ArrayList<>();
    for (Line line : lines) {
      if (!line.text().contains("> mtu ")
          && !line.text().contains("inet")
          && !line.text().contains("link/")) {
        continue;
      }
      for (Matcher part = Forms.PART.matcher(line.text()); part.find(); ) {
        if (part.group("name") != null) {
          drafts.add(new Draft(part, line));
        } else if (!drafts.isEmpty() && part.group("address") != null) {
          drafts.getLast().addresses.add(part.group("address"));
        } else if (!drafts.isEmpty()) {
          drafts.getLast().infiniband = true;
        }
      }
    }
    return drafts.stream().<Fact>map(Draft::finish).toList();
  }
}
