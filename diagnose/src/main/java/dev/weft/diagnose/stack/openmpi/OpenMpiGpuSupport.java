package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuBufferSupport.State;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.JobSetup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether Open MPI was built for a host's GPUs, and whether its parameters leave that on. */
final class OpenMpiGpuSupport {
  private OpenMpiGpuSupport() {}

  static GpuBufferSupport of(String name, GpuSetup gpus) {
    Optional<OmpiComponents> components = gpus.host().find(OmpiComponents.class);
    if (components.isEmpty()) {
      return gpus.support(name, State.UNKNOWN, "ompi_info gave no answer");
    }
    String component = gpus.platform().component();
    boolean loads = components.get().has("accelerator", component);
    boolean built =
        loads
            || gpus.host()
                .find(OmpiParameters.class)
                .flatMap(all -> all.value("mpi_built_with_" + component + "_support"))
                .filter(JobSetup::isOn)
                .isPresent();
    if (!built) {
      return gpus.support(name, State.ABSENT, "ompi_info shows no support");
    }
    Map<String, String> enable = new LinkedHashMap<>();
    List<String> reasons = new ArrayList<>();
    Stream.of("opal", "mpi")
        .flatMap(
            project -> gpus.setting("OMPI_MCA_" + project + "_" + component + "_support").stream())
        .reduce((one, other) -> other.origin().compareTo(one.origin()) > 0 ? other : one)
        .filter(strongest -> !JobSetup.isOn(strongest.value()))
        .ifPresent(
            off -> {
              enable.put(off.name(), "1");
              reasons.add(GpuSetup.quote(off));
            });
    gpus.setting("OMPI_MCA_accelerator")
        .filter(choice -> !NameList.parse(choice.value()).allows(component))
        .ifPresent(
            choice -> {
              enable.put(choice.name(), component);
              reasons.add(GpuSetup.quote(choice));
            });
    if (!enable.isEmpty()) {
      return gpus.off(name, "built for it, but " + String.join(" and ", reasons), enable);
    }
    // Before version 5 there is no such framework.
    return loads || components.get().of("accelerator").isEmpty()
        ? gpus.support(name, State.ON, "ompi_info shows the support")
        : gpus.support(
            name,
            State.UNKNOWN,
            "built for it, but ompi_info does not list accelerator " + component);
  }
}
