package dev.weft.diagnose.stack.registry;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuBufferSupport.State;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.libfabric.FabricGpuCode;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Predicts whether an MPI and the libraries below it take buffers on one host's GPUs. */
public final class GpuPrediction {
  private GpuPrediction() {}

  /** None on a host without a {@link GpuDriver}. */
  public static List<GpuBufferSupport> on(Host host, Facts facts) {
    return host.all(GpuDriver.class).stream()
        .flatMap(driver -> layers(new GpuSetup(facts, host, driver.platform())))
        .toList();
  }

  /** What turns on each layer that is off on any host, or else says what the build lacks. */
  public static List<Fix> fixes(Facts facts) {
    List<GpuBufferSupport> layers =
        facts.hosts().stream().flatMap(host -> on(host, facts).stream()).distinct().toList();
    Map<String, String> env = new LinkedHashMap<>();
    layers.forEach(layer -> env.putAll(layer.enable()));
    List<Fix> fixes = new ArrayList<>();
    if (!env.isEmpty()) {
      fixes.add(Fix.export("Turn the support for GPU memory on.", env));
    }
    for (GpuBufferSupport layer : layers) {
      boolean isMpi = facts.mpi().filter(mpi -> mpi.name().equals(layer.name())).isPresent();
      if (layer.state() == State.ABSENT && (isMpi || isInUse(layer, facts))) {

        fixes.addFirst(
            Fix.advice(
                "Load a build of %s that supports %s; for this one, %s."
                    .formatted(layer.name(), layer.platform().title(), layer.reason())));
      }
    }
    return fixes;
  }

  private static boolean isInUse(GpuBufferSupport layer, Facts facts) {
    String word = layer.name().equals(Software.UCX) ? "ucx" : "ofi";
    return facts.routes().stream()
        .limit(1)
        .flatMap(route -> route.layers().stream())
        .anyMatch(name -> name.contains(word));
  }

  private static Stream<GpuBufferSupport> layers(GpuSetup gpus) {
    return Stream.of(
            gpus.facts().mpi().map(mpi -> ofMpi(mpi.name(), gpus)),
            gpus.host().find(UcxTransports.class).map(listed -> Ucx.gpuSupport(gpus, listed)),
            gpus.host().find(FabricGpuCode.class).map(code -> Libfabric.gpuSupport(gpus, code)))
        .flatMap(Optional::stream);
  }

  private static GpuBufferSupport ofMpi(String name, GpuSetup gpus) {
    return MpiStacks.named(name)
        .map(stack -> stack.gpuSupport(gpus))
        .orElseGet(
            () -> gpus.support(name, State.UNKNOWN, "weft does not know this MPI's support"));
  }
}
