package dev.weft.diagnose.report;

import java.util.List;

/**
 * The way that data takes.
 *
 * @param devices the interfaces or adapters that carry it: {@code eno1}, {@code mlx5_0}
 * @param layers each layer's choice, from the top: {@code pml ucx}, {@code btl tcp}, {@code mtl
 *     psm2}, {@code netmod ofi}, {@code provider mlx}, {@code ucx rc_verbs}
 */
public record Route(Medium medium, List<String> devices, List<String> layers) {
  public Route {
    // Slingshot and Aries are RDMA fabrics, though no port's counter shows it and stored routes say
    // other.
    if (medium == Medium.OTHER
        && !devices.isEmpty()
        && devices.stream().allMatch(name -> name.matches("(cxi|kgni)\\d*"))) {
      medium = Medium.RDMA;
    }
    devices = List.copyOf(devices);
    layers = List.copyOf(layers);
  }

  /** Whether a choice such as {@code pml ucx} is that of the first route that names its layer. */
  public static boolean chooses(List<Route> routes, String choice) {
    String layer = choice.substring(0, choice.indexOf(' ') + 1);
    return routes.stream()
        .filter(route -> route.layers.stream().anyMatch(one -> one.startsWith(layer)))
        .findFirst()
        .filter(route -> route.layers.contains(choice))
        .isPresent();
  }
}
