package dev.weft.diagnose.stack.libfabric;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import java.util.ArrayList;
import java.util.List;

/** {@code fi_info} and {@code fi_info --version}. What {@code -l} lists need not be usable. */
final class FiInfo implements FactReader {
  @Override
  public List<String> cues() {
    return List.of("provider:", "libfabric:");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    List<Fact> facts = new ArrayList<>();
    for (LabeledField field : LabeledField.scan(lines, "libfabric api:", "libfabric: ")) {
      field
          .version()
          .ifPresent(
              version -> facts.add(new Software(Software.LIBFABRIC, version, null, field.quote())));
    }
    List<FabricProviders.Provider> providers = new ArrayList<>();
    LabeledField first = null;
    List<LabeledField> fields =
        LabeledField.scan(lines, "provider: ", "provider: ", "fabric: ", "domain: ");
    for (int i = 0; i < fields.size(); i++) {
      LabeledField field = fields.get(i);
      boolean whole = follows(fields, i + 1, "fabric: ");
      // Grepped, a line holds nothing else; the debug lines of MPIs have more words around theirs.
      if (field.label().equals("provider: ")
          && field.word().matches("[\\w;]+")
          && (whole || field.line().text().matches("\\s*(\\d+ )?provider: \\S+\\s*"))) {
        int domain = whole ? i + 2 : i + 1;
        providers.add(
            new FabricProviders.Provider(
                field.word(),
                follows(fields, domain, "domain: ") ? fields.get(domain).word() : null));
        first = first == null ? field : first;
      }
    }
    if (first != null) {
      facts.add(new FabricProviders(providers.stream().distinct().toList(), first.quote()));
    }
    return facts;
  }

  private static boolean follows(List<LabeledField> fields, int index, String label) {
    return index < fields.size() && fields.get(index).label().equals(label);
  }
}
