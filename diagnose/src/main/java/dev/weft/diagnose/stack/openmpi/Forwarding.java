package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.secret.Secrets;
import dev.weft.diagnose.stack.JobSetup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes a plain mpirun take variables such as UCX's to other hosts. {@code mca_base_env_list} is
 * the documented way, but versions 3 and 4 then abort on any {@code -x}. So that list is only ever
 * extended, where one is in force.
 */
final class Forwarding {
  /** Where versions 3 and 4 keep the {@code -x} lines of files. It goes with {@code -x}. */
  static final String BEFORE_FIVE = Mpirun.ENV_LIST + "_internal";

  /** The variables that PMIx collects for version 5. */
  private static final String FROM_FIVE = "PMIX_MCA_pmdl_ompi_include_envars";

  private final JobSetup setup;

  Forwarding(JobSetup setup) {
    this.setup = setup;
  }

  /** The variables with their list, in place of any that they came with. */
  Map<String, String> exported(Map<String, String> variables) {
    Map<String, String> all = withoutLists(variables);
    List<String> names = all.keySet().stream().filter(Forwarding::staysHome).toList();
    Optional<String> inForce = setup.facts().settings().value(Mpirun.ENV_LIST);
    if (inForce.isPresent()) {
      if (!names.isEmpty() || variables.containsKey(Mpirun.ENV_LIST)) {
        all.put(Mpirun.ENV_LIST, extended(entries(inForce.get()), names));
      }
      return all;
    }
    if (!names.isEmpty() && !setup.is(">=5")) {
      all.put(BEFORE_FIVE, extended(exportedSoFar(), names));
    }
    if (!names.isEmpty() && !setup.is("<5")) {
      NameList kept = NameList.parse(setup.value(FROM_FIVE).orElse("OMPI_*,OPAL_*"));
      Stream<String> both = Stream.concat(kept.names().stream(), names.stream());
      all.put(FROM_FIVE, both.distinct().collect(Collectors.joining(",")));
    }
    return all;
  }

  /** The lines of a parameter file that set these for every rank, each as {@code NAME=VALUE}. */
  List<String> linesFor(List<String> assignments) {
    Optional<String> inForce = setup.value(Mpirun.ENV_LIST);
    if (assignments.isEmpty() || (inForce.isEmpty() && !setup.is(">=5"))) {
      return assignments.stream().map(assignment -> "-x " + assignment).toList();
    }
    String kept =
        Secrets.given()
            .exportable(Map.of(Mpirun.ENV_LIST, inForce.orElse("")))
            .getOrDefault(Mpirun.ENV_LIST, "");
    return List.of("mca_base_env_list = " + extended(entries(kept), assignments));
  }

  static Map<String, String> withoutLists(Map<String, String> variables) {
    Map<String, String> plain = new LinkedHashMap<>(variables);
    List.of(Mpirun.ENV_LIST, BEFORE_FIVE, FROM_FIVE).forEach(plain::remove);
    return plain;
  }

  /**
   * The list that is exported, or else those of all parameter files, which an exported one hides.
   */
  private Stream<String> exportedSoFar() {
    List<Setting> lists =
        setup.typed(BEFORE_FIVE).map(List::of).orElseGet(() -> setup.facts().all(Setting.class));
    return lists.stream()
        .filter(one -> one.name().equals(BEFORE_FIVE))
        .flatMap(one -> entries(one.value()));
  }

  /** The others are the launcher's own, or go with the ranks unasked. */
  private static boolean staysHome(String name) {
    return !name.matches("(OMPI|PMIX_MCA|PRTE_MCA|SLURM)_.*");
  }

  private static Stream<String> entries(String list) {
    return Stream.of(list.split(";", -1)).filter(entry -> !entry.isEmpty());
  }

  private static String extended(Stream<String> entries, List<String> more) {
    List<String> names = more.stream().map(Forwarding::nameIn).toList();
    return Stream.concat(entries.filter(entry -> !names.contains(nameIn(entry))), more.stream())
        .collect(Collectors.joining(";"));
  }

  private static String nameIn(String entry) {
    return entry.split("=", 2)[0];
  }
}
