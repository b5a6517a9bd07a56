package dev.weft.diagnose.probe;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Via;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares and names routes by where the bytes go, whatever layers sent them there. */
public final class Routes {
  /** From the medium that a job least wants. */
  static final List<Medium> WORST_FIRST =
      List.of(Medium.TCP, Medium.UNKNOWN, Medium.OTHER, Medium.RDMA, Medium.SHM);

  private Routes() {}

  public static boolean same(Route one, Route other) {
    return one.medium() == other.medium() && devices(one).equals(devices(other));
  }

  /** Within a host, TCP goes through the loopback whichever address it uses. */
  public static boolean follows(ProbeExchange exchange, Via via) {
    String device = via.device();
    return exchange.route().medium() == via.medium()
        && (device == null
            || (via.medium() == Medium.TCP && !exchange.betweenHosts())
            || devices(exchange.route()).equals(Set.of(withoutPort(device))));
  }

  /** {@code TCP on fast0 and slow0}. */
  public static String name(Route route) {
    String medium =
        switch (route.medium()) {
          case SHM -> "shared memory";
          case TCP -> "TCP";
          case RDMA -> "RDMA";
          case OTHER -> "another transport than TCP or verbs";
          case UNKNOWN -> "an unknown transport";
        };
    return route.devices().isEmpty() ? medium : medium + " on " + devicesOf(route);
  }

  static String devicesOf(Route route) {
    return String.join(" and ", route.devices());
  }

  private static Set<String> devices(Route route) {
    return route.devices().stream().map(Routes::withoutPort).collect(Collectors.toSet());
  }

  private static String withoutPort(String device) {
    return device.split(":", 2)[0];
  }
}
