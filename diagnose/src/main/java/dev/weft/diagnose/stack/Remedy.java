package dev.weft.diagnose.stack;

import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Settings that {@code doctor --fix} can try.
 *
 * @param via the path that they should lead to
 * @param variables those that every rank needs
 */
public record Remedy(String text, Via via, Map<String, String> variables) {
  public Remedy {
    variables = Collections.unmodifiableMap(new LinkedHashMap<>(variables));
  }

  /** Every path that the host has and the MPI can take, the likeliest to be fast first. */
  public static List<Remedy> allFor(Stack stack, JobSetup setup) {
    List<Remedy> remedies = new ArrayList<>();
    BiConsumer<String, Via> offer =
        (text, via) -> toward(via, text, stack, setup).ifPresent(remedies::add);
    if (setup.oneNode()) {
      offer.accept("Use shared memory.", new Via(Medium.SHM, null));
      return remedies;
    }
    List<JobSetup.Port> ports = setup.activePorts();
    if (!ports.isEmpty()) {
      offer.accept("Send over RDMA.", new Via(Medium.RDMA, null));
      if (ports.size() > 1) {
        for (JobSetup.Port port : ports) {
          offer.accept("Send over RDMA on " + port.name() + ".", new Via(Medium.RDMA, port.name()));
        }
      }
      remedies.addAll(stack.otherRdmaPaths(setup));
    }
    for (NetInterface link : setup.outwardInterfaces()) {
      offer.accept("Send over TCP on " + link.name() + ".", new Via(Medium.TCP, link.name()));
    }
    return remedies;
  }

  /** The settings for a path; empty where the MPI cannot take it. */
  public static Optional<Remedy> toward(Via via, String text, Stack stack, JobSetup setup) {
    try {
      return Optional.of(new Remedy(text, via, via.variablesFor(stack, setup)));
    } catch (IllegalArgumentException impossible) {
      return Optional.empty();
    }
  }

  public Fix asFix() {
    return Fix.export(text, variables);
  }
}
