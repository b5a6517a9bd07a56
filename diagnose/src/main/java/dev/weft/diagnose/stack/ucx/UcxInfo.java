package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code ucx_info -v} and {@code ucx_info -d}. */
final class UcxInfo implements FactReader {
  private static final String IDLE = "< no supported devices found >";
  private static final String UNOPENED = "< failed to open memory domain";

  @Override
  public List<String> cues() {
    return List.of(
        "Transport:",
        "Memory domain:",
        "UCT version=",
        "# Library version:",
        "# Version",
        "configured with:");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    List<Fact> facts = new ArrayList<>();
    version(lines).ifPresent(facts::add);
    List<LabeledField> listing = new ArrayList<>();
    boolean seenSelf = false;
    for (LabeledField field :
        LabeledField.scan(
            lines, "Transport:", "Transport:", "Device:", "Memory domain:", IDLE, UNOPENED)) {
      // Each run lists self once, so a second one belongs to another run, perhaps on another host.
      if (field.label().equals("Transport:") && field.word().equals("self")) {
        if (seenSelf) {
          transports(listing).ifPresent(facts::add);
          listing.clear();
        }
        seenSelf = true;
      }
      listing.add(field);
    }
    transports(listing).ifPresent(facts::add);
    return facts;
  }

  private static Optional<Software> version(List<Line> lines) {
    List<LabeledField> fields =
        LabeledField.scan(
            lines,
            "# ",
            "# UCT version=",
            "# Library version:",
            "# Version ",
            "# configured with:",
            "# Configured with:",
            "# Git branch");
    Software found = null;
    for (int i = 0; i < fields.size(); i++) {
      LabeledField field = fields.get(i);
      // Any script may have a comment "# Version 2"; UCX's is followed by its branch.
      boolean named =
          field.label().contains("version")
              || (field.label().equals("# Version ")
                  && i + 1 < fields.size()
                  && fields.get(i + 1).label().equals("# Git branch"));
      if (named && field.version().isPresent()) {
        found = new Software(Software.UCX, field.version().get(), null, field.quote());
      } else if (found != null && field.label().endsWith("with:")) {
        found = new Software(Software.UCX, found.version(), field.value(), found.source());
      }
    }
    return Optional.ofNullable(found);
  }

  private static Optional<UcxTransports> transports(List<LabeledField> fields) {
    List<UcxTransports.Transport> transports = new ArrayList<>();
    List<String> idle = new ArrayList<>();
    Set<String> quotes = new LinkedHashSet<>();
    Line first = null;
    String domain = "";
    String transport = null;
    for (LabeledField field : fields) {
      String word = field.word();
      switch (field.label()) {
        case "Transport:" -> {
          transport = word.matches("[a-z][a-z0-9_]*") ? word : null;
          if (transport != null) {
            transports.add(new UcxTransports.Transport(transport, null));
            quotes.add("Transport: " + transport);
            first = first == null ? field.line() : first;
          }
        }
        case "Device:" -> {
          // Before 1.6, one transport heads all its devices.
          if (transport != null && field.line().text().contains("#")) {
            transports.remove(new UcxTransports.Transport(transport, null));
            transports.add(new UcxTransports.Transport(transport, word));
          }
        }
        case "Memory domain:" -> domain = word.replaceFirst("^ib/", "");
        case IDLE -> idle.add(domain);
        default -> idle.add(word);
      }
    }
    if (first == null) {
      return Optional.empty();
    }
    UcxTransports listed =
        new UcxTransports(
            transports.stream().distinct().toList(),
            idle,
            new Evidence(first.source(), first.number(), String.join(", ", quotes)));
    // One name alone was picked by grep or -t, and says nothing of what is missing.
    return listed.offersRdma()
            || (quotes.size() > 1
                && !Collections.disjoint(listed.names(), List.of("self", "tcp", "posix", "sysv")))
        ? Optional.of(listed)
        : Optional.empty();
  }
}
