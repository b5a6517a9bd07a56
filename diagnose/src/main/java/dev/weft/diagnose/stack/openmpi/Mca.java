package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.stack.JobSetup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Open MPI's parameters and components, as far as the facts show them. */
record Mca(JobSetup setup) {
  static final String PREFIX = "OMPI_MCA_";

  /** The strongest setting among a parameter's names. */
  Optional<Setting> setting(String... synonyms) {
    return Stream.of(synonyms)
        .flatMap(name -> setup.setting(PREFIX + name).stream())
        .max(Comparator.comparing(Setting::origin));
  }

  Optional<String> value(String... synonyms) {
    return setting(synonyms).map(Setting::value);
  }

  String cite(String... synonyms) {
    return setting(synonyms).map(JobSetup::cite).orElse(synonyms[0]).replaceFirst(PREFIX, "");
  }

  /** The components of a framework that may be opened, under their names in this version. */
  NameList list(String framework) {
    NameList list = NameList.parse(value(framework).orElse(""));
    return new NameList(
        list.excluding(),
        list.names().stream().map(name -> name.equals("vader") ? sharedMemory() : name).toList());
  }

  /** Version 5 calls it sm, and takes vader for an alias. */
  String sharedMemory() {
    return setup.is(">=5") ? "sm" : "vader";
  }

  /** What ompi_info lists for a framework; empty where it was not seen whole. */
  Optional<List<String>> installed(String framework) {
    return setup
        .find(OmpiComponents.class)
        .filter(OmpiComponents::complete)
        .map(components -> components.of(framework));
  }

  boolean mayHave(String framework, String component) {
    return installed(framework).map(names -> names.contains(component)).orElse(true);
  }

  int priority(String framework, String component, int usual) {
    return value(framework + "_" + component + "_priority")
        .filter(text -> text.matches("-?\\d{1,9}"))
        .map(Integer::valueOf)
        .or(() -> setup.find(OmpiParameters.class).flatMap(p -> p.priority(framework, component)))
        .orElse(usual);
  }

  /** Why a framework's list stops MPI_Init. */
  Optional<String> fault(String framework) {
    NameList list = list(framework);
    if (list.names().stream().anyMatch(name -> name.contains("^"))) {
      return Optional.of(cite(framework) + " has a ^ that does not lead the list");
    }
    return missing(framework)
        .map(name -> cite(framework) + " asks for " + name + ", which is not installed");
  }

  /** The first component that a framework's list asks for in vain. */
  Optional<String> missing(String framework) {
    NameList list = list(framework);
    return list.names().stream()
        .filter(name -> !list.excluding() && !mayHave(framework, name))
        .findFirst();
  }

  /** The frameworks that MPI_Init cannot do without. It opens the BTLs whichever pml wins. */
  List<String> essential() {
    List<String> frameworks = new ArrayList<>(List.of("pml", "btl", "coll", "osc"));
    if (setup.is(">=5")) {
      frameworks.add("smsc");
    }
    if (list("pml").equals(NameList.parse("cm"))) {
      frameworks.add("mtl");
    }
    return frameworks;
  }

  /** Why the list keeps a component out. */
  Optional<String> exclusion(String framework, String component) {
    return list(framework).allows(component)
        ? Optional.empty()
        : Optional.of("ruled out by " + cite(framework));
  }
}
