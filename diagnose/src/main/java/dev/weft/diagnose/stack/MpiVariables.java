package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.secret.SecretHeuristics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Picks the variables that bear on MPI out of an environment. */
public final class MpiVariables {
  /** One list, with libraries that have no model, because it decides what a snapshot may store. */
  private static final List<String> PREFIXES =
      List.of(
          "OMPI_",
          "OPAL_",
          "PRTE_MCA_",
          "PMIX_MCA_",
          "I_MPI_",
          "MPIR_",
          "MPICH_",
          "HYDRA_",
          "MV2_",
          "MVP_",
          "UCX_",
          "FI_",
          "PSM2_",
          "PSM3_",
          "HCOLL_",
          "UCC_",
          "MPI_");

  private MpiVariables() {}

  /** Whether a variable bears on MPI and holds no secret, so that a snapshot may keep it. */
  public static boolean isMpiVariable(String name) {
    return PREFIXES.stream().anyMatch(name::startsWith) && !SecretHeuristics.isSecretName(name);
  }

  /** The MPI's variables in an environment, as facts. */
  public static List<Setting> settingsIn(
      Map<String, String> environment, Setting.Origin origin, String source) {
    List<Setting> settings = new ArrayList<>();
    new TreeMap<>(environment)
        .forEach(
            (name, value) -> {
              if (isMpiVariable(name)) {
                settings.add(
                    new Setting(name, value, origin, Evidence.of(source, name + "=" + value)));
              }
            });
    return settings;
  }
}
