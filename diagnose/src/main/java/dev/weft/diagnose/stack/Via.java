package dev.weft.diagnose.stack;

import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Medium;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A path for data, in the same words for every MPI.
 *
 * @param device an interface for TCP, an adapter with or without {@code :PORT} for RDMA
 */
public record Via(Medium medium, @Nullable String device) {
  /** Reads {@code shm}, {@code tcp[:IFACE]} or {@code rdma[:DEVICE]}. */
  public static Via parse(String text) {
    String[] parts = text.split(":", 2);
    String device = parts.length > 1 ? parts[1] : null;
    Medium medium =
        switch (parts[0]) {
          case "shm" -> device == null ? Medium.SHM : Medium.UNKNOWN;
          case "tcp" -> Medium.TCP;
          case "rdma" -> Medium.RDMA;
          default -> Medium.UNKNOWN;
        };
    if (medium == Medium.UNKNOWN || (device != null && !device.matches("\\w[\\w.:-]*"))) {
      throw new IllegalArgumentException(
          "'" + text + "' is no path; use shm, tcp, tcp:INTERFACE, rdma or rdma:DEVICE");
    }
    return new Via(medium, device);
  }

  /** Refuses a path that the facts rule out, because some libraries would ignore it silently. */
  public void requireIn(JobSetup setup) {
    if (medium == Medium.SHM && setup.manyNodes()) {
      throw refusal("shared memory does not reach another host");
    }
    if (medium == Medium.TCP && device != null && !setup.interfaces().isEmpty()) {
      List<String> usable = setup.ipInterfaces().stream().map(NetInterface::name).toList();
      if (!usable.contains(device)) {
        boolean exists = setup.interfaces().stream().anyMatch(one -> one.name().equals(device));
        throw refusal(
            (exists ? device + " is down or has no address" : "there is no interface " + device)
                + choices(usable));
      }
    }
    if (medium == Medium.RDMA && setup.knowsAdapters() && ports(setup).isEmpty()) {
      throw refusal(
          "there is no active RDMA port"
              + (device == null ? "" : " " + device)
              + choices(setup.activePorts().stream().map(JobSetup.Port::name).toList()));
    }
  }

  /** The MPI's variables for this path, unless the model sees that they would end on TCP. */
  public Map<String, String> variablesFor(Stack stack, JobSetup setup) {
    Map<String, String> variables = stack.steer(this, setup);
    TransportSelection then = stack.select(setup.with(variables));
    if (medium == Medium.RDMA
        && then.route().filter(route -> route.medium() == Medium.TCP).isPresent()) {
      throw refusal(
          "the data would still go over TCP, through " + String.join(", ", then.chosen()));
    }
    return variables;
  }

  /** The active RDMA ports that this path may use. */
  public List<JobSetup.Port> ports(JobSetup setup) {
    return setup.activePorts().stream()
        .filter(
            port -> device == null || device.equals(port.name()) || device.equals(port.device()))
        .toList();
  }

  /** What to throw where an MPI cannot take this path. */
  public IllegalArgumentException refusal(String reason) {
    return new IllegalArgumentException("--via " + this + ": " + reason);
  }

  private static String choices(List<String> names) {
    return names.isEmpty() ? "" : "; this host has " + String.join(", ", names);
  }

  @Override
  public String toString() {
    return device == null ? medium.toString() : medium + ":" + device;
  }
}
