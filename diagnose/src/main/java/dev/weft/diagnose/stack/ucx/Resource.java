package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.stack.JobSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A UCX transport on a device.
 *
 * @param device {@code mlx5_0:1} or {@code eno1}; empty where the source dropped it
 */
public record Resource(String transport, String device) {
  static final List<String> SHARED_MEMORY = List.of("posix", "sysv", "xpmem");

  /** The best first, as UCX scores them for a job of a few ranks. */
  static final List<String> RDMA =
      List.of("rc_mlx5", "dc_mlx5", "rc_verbs", "ud_mlx5", "srd", "ud_verbs", "rc", "dc", "ud");

  private static final Map<String, List<String>> ALIASES =
      Map.ofEntries(
          Map.entry("mm", SHARED_MEMORY),
          Map.entry("sm", List.of("posix", "sysv", "xpmem", "knem", "cma")),
          Map.entry("shm", List.of("posix", "sysv", "xpmem", "knem", "cma")),
          Map.entry("ib", RDMA),
          Map.entry("rc", List.of("rc_mlx5", "rc_verbs")),
          Map.entry("rc_v", List.of("rc_verbs")),
          Map.entry("rc_x", List.of("rc_mlx5")),
          Map.entry("ud", List.of("ud_mlx5", "ud_verbs")),
          Map.entry("ud_v", List.of("ud_verbs")),
          Map.entry("ud_x", List.of("ud_mlx5")),
          Map.entry("dc", List.of("dc_mlx5")),
          Map.entry("dc_x", List.of("dc_mlx5")),
          Map.entry("cuda", List.of("cuda_copy", "cuda_ipc", "gdr_copy")),
          Map.entry("rocm", List.of("rocm_copy", "rocm_ipc", "rocm_gdr")),
          Map.entry("ze", List.of("ze_copy", "ze_ipc", "ze_gdr")));

  /** What {@code ucx_info} lists, or else what the inventory implies; empty with neither. */
  public static Optional<List<Resource>> of(JobSetup setup) {
    Optional<UcxTransports> listed = setup.find(UcxTransports.class);
    if (listed.isPresent()) {
      return Optional.of(
          listed.get().transports().stream()
              .map(one -> new Resource(one.name(), Objects.requireNonNullElse(one.device(), "")))
              .toList());
    }
    if (!setup.knowsAdapters() || setup.interfaces().isEmpty()) {
      return Optional.empty();
    }
    List<Resource> implied = new ArrayList<>();
    Stream.of("self", "posix", "sysv").forEach(name -> implied.add(new Resource(name, "memory")));
    setup.ipInterfaces().forEach(link -> implied.add(new Resource("tcp", link.name())));
    for (JobSetup.Port port : setup.verbsPorts()) {
      Stream.of("rc_verbs", "ud_verbs", "rc_mlx5", "dc_mlx5", "ud_mlx5")
          .filter(name -> name.endsWith("verbs") || port.isOf("mlx5"))
          .forEach(name -> implied.add(new Resource(name, port.name())));
    }
    return Optional.of(implied);
  }

  /** Whether a value of {@code UCX_TLS} lets a transport through. */
  static boolean allows(NameList tls, String transport) {
    boolean named =
        tls.names().stream()
            .anyMatch(
                word ->
                    word.equals("all")
                        || word.equals(transport)
                        || meantBy(word).contains(transport));
    return named != tls.excluding();
  }

  /** The transports that a word of {@code UCX_TLS} stands for. A backslash turns aliases off. */
  static List<String> meantBy(String word) {
    return word.startsWith("\\")
        ? List.of(word.substring(1))
        : ALIASES.getOrDefault(word, List.of(word));
  }

  /** The words that {@code UCX_TLS} takes. */
  static List<String> transportNames() {
    return Stream.of(
            ALIASES.keySet().stream().sorted(),
            ALIASES.values().stream().flatMap(List::stream).sorted(),
            Stream.of("all", "self", "tcp", "ugni", "cm", "rdmacm", "sockcm", "gga"))
        .flatMap(names -> names)
        .distinct()
        .toList();
  }

  public boolean rdma() {
    return RDMA.contains(transport);
  }

  boolean network() {
    return rdma() || transport.equals("tcp");
  }

  /** {@code mlx5_0} for {@code mlx5_0:1}. */
  public String adapter() {
    return rdma() ? device.split(":", 2)[0] : device;
  }
}
