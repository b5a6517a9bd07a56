package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code ompi_info}, in its form for people and in the one that {@code --parsable} gives. */
final class OmpiInfo implements FactReader {
  private static final String NAME = "Open MPI";

  /** Thousands of parameters have no bearing on the transport, and would swamp a snapshot. */
  private static final List<String> FRAMEWORKS =
      List.of("pml", "mtl", "btl", "osc", "coll", "smsc", "accelerator");

  private static final List<String> ENDINGS =
      List.of(
          "_priority",
          "_exclusivity",
          "_include",
          "_exclude",
          "_tls",
          "_devices",
          "_allow_ib",
          "_receive_queues",
          "_param_files",
          "_param_file",
          "_single_copy_mechanism",
          "_cuda_support");

  @Override
  public List<String> cues() {
    return List.of(
        "Open MPI:",
        "ompi:version:full",
        "Component v",
        "current value:",
        "Configure command line:",
        ":version:\"component:");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    Listing listing = new Listing();
    for (Line line : lines) {
      String text = line.text();
      if (text.startsWith("mca:") || text.startsWith("path:")) {
        listing.parsable(line);
      } else if (text.contains("MCA ")) {
        listing.pretty(line);
      }
    }
    List<LabeledField> heading =
        new ArrayList<>(
            LabeledField.scan(
                lines, "Open MPI: ", "Open MPI: ", "Prefix: ", "Configure command line:"));
    heading.addAll(
        LabeledField.scan(lines, "ompi:version:full:", "ompi:version:full:", "config:cli:"));
    return listing.facts(heading);
  }

  /** Apart from the reader, so that its patterns are compiled only for text that needs them. */
  private static final class Forms {
    static final Pattern COMPONENT =
        Pattern.compile("MCA (\\w+): (\\w+) \\(MCA v[\\d.]+, API v[\\d.]+, Component v");
    static final Pattern PARAMETER =
        Pattern.compile("(?:parameter|informational) \"(\\w+)\" \\(current value: \"([^\"]*)\"");
  }

  private static final class Listing {
    private final Map<String, List<String>> components = new HashMap<>();
    private final Map<String, String> values = new HashMap<>();
    private final Map<String, String> paths = new HashMap<>();
    private @Nullable Evidence firstComponent;
    private @Nullable Evidence firstValue;

    /** {@code mca:pml:ucx:param:pml_ucx_priority:value:51}. */
    void parsable(Line line) {
      String[] parts = line.text().strip().split(":", 7);
      if (parts.length == 3 && (parts[1].equals("prefix") || parts[1].equals("sysconfdir"))) {
        paths.put(parts[1], parts[2]);
      } else if (parts.length == 6 && parts[3].equals("version")) {
        component(parts[1], parts[2], line);
      } else if (parts.length == 7 && parts[3].equals("param") && parts[5].equals("value")) {
        // A value that holds a colon is quoted.
        boolean quoted = parts[6].length() > 1 && parts[6].startsWith("\"");
        value(parts[4], quoted ? parts[6].substring(1, parts[6].length() - 1) : parts[6], line);
      }
    }

    void pretty(Line line) {
      if (line.text().contains("Component v")) {
        Forms.COMPONENT
            .matcher(line.text())
            .results()
            .forEach(found -> component(found.group(1), found.group(2), line));
      }
      if (line.text().contains("current value:")) {
        Forms.PARAMETER
            .matcher(line.text())
            .results()
            .forEach(found -> value(found.group(1), found.group(2), line));
      }
    }

    private void component(String framework, String name, Line line) {
      List<String> names = components.computeIfAbsent(framework, _ -> new ArrayList<>());
      if (!names.contains(name)) {
        names.add(name);
      }
      if (firstComponent == null && FRAMEWORKS.contains(framework)) {
        firstComponent = new LabeledField("MCA " + framework + ":", name, line).quote();
      }
    }

    private void value(String name, String value, Line line) {
      String framework = name.split("_", 2)[0];
      boolean relevant =
          FRAMEWORKS.contains(framework) || List.of("opal", "mca", "mpi").contains(framework);
      if (FRAMEWORKS.contains(name) || (relevant && ENDINGS.stream().anyMatch(name::endsWith))) {
        values.put(name, value);
        firstValue = firstValue == null ? new LabeledField(name, value, line).quote() : firstValue;
      }
    }

    List<Fact> facts(List<LabeledField> heading) {
      List<Fact> facts = new ArrayList<>();
      LabeledField release = null;
      String configure = null;
      for (LabeledField field : heading) {
        switch (field.label()) {
          case "Prefix: " -> paths.put("prefix", field.word());
          case "Configure command line:", "config:cli:" -> configure = field.value();
          default -> release = field.version().isPresent() ? field : release;
        }
      }
      if (release != null) {
        Version version = release.version().orElseThrow();
        facts.add(new MpiIdentity(NAME, version, MpiIdentity.Certainty.STATED, release.quote()));
        facts.add(new Software(NAME, version, configure, release.quote()));
      }
      if (firstComponent != null) {
        // Every build has these three, and no grep for one framework or component keeps them all.
        boolean complete =
            components.getOrDefault("pml", List.of()).contains("ob1")
                && components.getOrDefault("btl", List.of()).contains("self")
                && components.containsKey("allocator");
        components.keySet().retainAll(FRAMEWORKS);
        components.replaceAll((_, names) -> names.stream().sorted().toList());
        facts.add(new OmpiComponents(components, complete, firstComponent));
      }
      if (firstValue != null) {
        facts.add(new OmpiParameters(values, paths, firstValue));
      } else if (release != null && !paths.isEmpty()) {
        facts.add(new OmpiParameters(values, paths, release.quote()));
      }
      return facts;
    }
  }
}
