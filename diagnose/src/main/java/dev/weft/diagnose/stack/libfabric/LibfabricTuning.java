package dev.weft.diagnose.stack.libfabric;

import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.VariableScope;
import dev.weft.diagnose.stack.VariableScope.Subject;
import dev.weft.diagnose.stack.Via;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What can be tuned in libfabric, under any MPI. */
public final class LibfabricTuning {
  private static final List<String> WITH_OWN_VARIABLES =
      List.of("tcp", "sockets", "verbs", "psm2", "psm3", "efa", "cxi", "mlx");

  private LibfabricTuning() {}

  /** The rivals are the MPI's layers that do without libfabric. */
  public static List<VariableScope> scopes(List<String> rivals) {
    List<VariableScope> scopes = new ArrayList<>();
    for (String provider : WITH_OWN_VARIABLES) {
      Stream<String> others =
          WITH_OWN_VARIABLES.stream()
              .filter(other -> !other.equals(provider))
              .map(other -> "provider " + other);
      scopes.add(
          new VariableScope(
              "FI_" + provider.toUpperCase(Locale.ROOT) + "_.*",
              Subject.NETWORK,
              "provider " + provider,
              Stream.concat(rivals.stream(), others).toList()));
    }
    scopes.add(new VariableScope("FI_.*", Subject.NETWORK, "libfabric", rivals));
    return scopes;
  }

  /** Each provider that can drive the hosts' adapters, and each that can use an interface. */
  public static List<Remedy> paths(JobSetup setup) {
    List<Remedy> paths = new ArrayList<>();
    if (setup.oneNode()) {
      return paths;
    }
    for (String provider : new Providers(setup).offered().orElse(List.of())) {
      String text = "Send through the " + provider + " provider.";
      Map<String, String> chosen = Map.of(Libfabric.PROVIDER, provider);
      if (Libfabric.OVER_RDMA.contains(provider) && !setup.activePorts().isEmpty()) {
        paths.add(new Remedy(text, new Via(Medium.RDMA, null), chosen));
      } else if (provider.equals("sockets")) {
        for (NetInterface link : setup.outwardInterfaces()) {
          paths.add(
              new Remedy(
                  text,
                  new Via(Medium.TCP, link.name()),
                  Tunable.both(chosen, Map.of("FI_SOCKETS_IFACE", link.name()))));
        }
      }
    }
    return paths;
  }

  /** ofi_rxm lies on verbs always, and on tcp before libfabric 1.18 or where it is asked for. */
  public static List<Tunable> tunables(JobSetup setup) {
    if (!setup.uses("provider verbs") && !setup.uses("provider tcp")) {
      return List.of();
    }
    return List.of(
        Tunable.of("shared receive queue", "FI_OFI_RXM_USE_SRX", "1", "0"),
        Tunable.of("ofi_rxm eager limit", "FI_OFI_RXM_BUFFER_SIZE", "4096", "65536"));
  }
}
