package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.stack.Situation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Predicts whether an MPI and the libraries below it take buffers on one host's GPUs. */
public final class GpuSupport {
  /** The names are those of {@code weft info}'s JSON. */
  public enum State {
    ON,
    /** A setting can change that, if it was built for them. */
    OFF,
    ABSENT,
    UNKNOWN
  }

  /**
   * The MPI, UCX or libfabric.
   *
   * @param enable the variables that turn it on; empty unless it is off
   */
  public record Layer(
      String name, GpuPlatform platform, State state, String reason, Map<String, String> enable) {}

  private final Facts facts;
  private final Host host;
  private final GpuPlatform platform;

  private GpuSupport(Facts facts, Host host, GpuPlatform platform) {
    this.facts = facts;
    this.host = host;
    this.platform = platform;
  }

  /** None on a host without a {@link GpuDriver}. */
  public static List<Layer> on(Host host, Facts facts) {
    return host.all(GpuDriver.class).stream()
        .flatMap(driver -> new GpuSupport(facts, host, driver.platform()).layers())
        .toList();
  }

  /** What turns on each layer that is off on any host, or else says what the build lacks. */
  public static List<Fix> fixes(Facts facts) {
    List<Layer> layers =
        facts.hosts().stream().flatMap(host -> on(host, facts).stream()).distinct().toList();
    Map<String, String> env = new LinkedHashMap<>();
    layers.forEach(layer -> env.putAll(layer.enable));
    List<Fix> fixes = new ArrayList<>();
    if (!env.isEmpty()) {
      fixes.add(Fix.export("Turn the support for GPU memory on.", env));
    }
    for (Layer layer : layers) {
      boolean isMpi = facts.mpi().filter(mpi -> mpi.name().equals(layer.name)).isPresent();
      if (layer.state == State.ABSENT && (isMpi || isInUse(layer, facts))) {

        fixes.addFirst(
            Fix.advice(
                "Load a build of %s that supports %s; for this one, %s."
                    .formatted(layer.name, layer.platform.title(), layer.reason)));
      }
    }
    return fixes;
  }

  private static boolean isInUse(Layer layer, Facts facts) {
    String word = layer.name.equals(Software.UCX) ? "ucx" : "ofi";
    return facts.routes().stream()
        .limit(1)
        .flatMap(route -> route.layers().stream())
        .anyMatch(name -> name.contains(word));
  }

  private Stream<Layer> layers() {
    return Stream.of(
            facts.mpi().map(this::mpi),
            host.find(UcxTransports.class).map(this::ucx),
            host.find(FabricGpuCode.class).map(this::libfabric))
        .flatMap(Optional::stream);
  }

  private Layer mpi(MpiIdentity mpi) {
    String name = mpi.name();
    boolean cuda = platform == GpuPlatform.CUDA;
    boolean isMvapich2 = mpi.version() != null && mpi.version().isIn("<3");
    return switch (name) {
      case "Open MPI" -> openMpi(name);
      case "Cray MPICH" -> switched(name, "MPICH_GPU_SUPPORT_ENABLED", false);
      case "Intel MPI" ->
          cuda
              ? switched(name, "I_MPI_OFFLOAD", false)
              : layer(name, State.ABSENT, "no release is known to have it");
      case "MVAPICH" ->
          isMvapich2
              ? configured(name, cuda ? "MV2_USE_CUDA" : "MV2_USE_ROCM", false)
              : configured(name, "MVP_ENABLE_GPU", true);
      case "MPICH" -> configured(name, "MPIR_CVAR_ENABLE_GPU", true);
      default -> layer(name, State.UNKNOWN, "weft does not know this MPI's support");
    };
  }

  private Layer openMpi(String name) {
    Optional<OmpiComponents> components = host.find(OmpiComponents.class);
    if (components.isEmpty()) {
      return layer(name, State.UNKNOWN, "ompi_info gave no answer");
    }
    String component = platform.component();
    boolean loads = components.get().has("accelerator", component);
    boolean built =
        loads
            || parameter("mpi_built_with_" + component + "_support")
                .filter(Situation::isOn)
                .isPresent();
    if (!built) {
      return layer(name, State.ABSENT, "ompi_info shows no support");
    }
    Map<String, String> enable = new LinkedHashMap<>();
    List<String> reasons = new ArrayList<>();
    Stream.of("opal", "mpi")
        .flatMap(project -> setting("OMPI_MCA_" + project + "_" + component + "_support").stream())
        .reduce((one, other) -> other.origin().compareTo(one.origin()) > 0 ? other : one)
        .filter(strongest -> !Situation.isOn(strongest.value()))
        .ifPresent(
            off -> {
              enable.put(off.name(), "1");
              reasons.add(quote(off));
            });
    setting("OMPI_MCA_accelerator")
        .filter(choice -> !NameList.parse(choice.value()).allows(component))
        .ifPresent(
            choice -> {
              enable.put(choice.name(), component);
              reasons.add(quote(choice));
            });
    if (!enable.isEmpty()) {
      return new Layer(
          name, platform, State.OFF, "built for it, but " + String.join(" and ", reasons), enable);
    }
    // Before version 5 there is no such framework.
    return loads || components.get().of("accelerator").isEmpty()
        ? layer(name, State.ON, "ompi_info shows the support")
        : layer(
            name,
            State.UNKNOWN,
            "built for it, but ompi_info does not list accelerator " + component);
  }

  /** Of MPICH and its kin, whose configure may also find a platform that it was not told of. */
  private Layer configured(String name, String variable, boolean isOnByDefault) {
    String options = Software.on(host, name).map(Software::configuredWith).orElse("");
    String word = platform == GpuPlatform.CUDA ? "cuda" : "(hip|rocm)";
    if (options.matches(".*--((without|disable)-%s|(with|enable)-%1$s=no)\\b.*".formatted(word))) {
      return layer(name, State.ABSENT, "configure was told to leave it out");
    }
    return options.matches(".*--(with|enable)-%s\\b.*".formatted(word))
        ? switched(name, variable, isOnByDefault)
        : layer(name, State.UNKNOWN, "its configure options do not name " + platform.title());
  }

  private Layer switched(String name, String variable, boolean isOnByDefault) {
    Optional<Setting> setting = setting(variable);
    String reason = setting.map(GpuSupport::quote).orElse(variable + " is not set");
    return setting.map(one -> Situation.isOn(one.value())).orElse(isOnByDefault)
        ? layer(name, State.ON, reason)
        : new Layer(name, platform, State.OFF, reason, Map.of(variable, "1"));
  }

  /** The copy transport is also the part that tells a GPU's memory from the host's. */
  private Layer ucx(UcxTransports ucx) {
    String alias = platform.component();
    String copy = alias + "_copy";
    if (!ucx.names().contains(copy)) {
      return layer(Software.UCX, State.ABSENT, "ucx_info lists no " + copy);
    }
    Optional<Setting> setting = setting("UCX_TLS");
    NameList list = NameList.parse(setting.map(Setting::value).orElse(""));
    boolean named = Stream.of(alias, copy, "all").anyMatch(list.names()::contains);
    if (setting.isEmpty() || named != list.excluding()) {
      return layer(Software.UCX, State.ON, "ucx_info lists " + copy);
    }
    List<String> rest =
        list.names().stream().filter(one -> !List.of(alias, copy).contains(one)).toList();
    String mended =
        !list.excluding()
            ? list + "," + alias
            : rest.isEmpty() ? "all" : new NameList(true, rest).toString();
    return new Layer(
        Software.UCX,
        platform,
        State.OFF,
        "built for it, but " + quote(setting.get()),
        Map.of("UCX_TLS", mended));
  }

  private Layer libfabric(FabricGpuCode code) {
    return code.platforms().contains(platform)
        ? layer(Software.LIBFABRIC, State.ON, "its library names the driver's functions")
        : layer(Software.LIBFABRIC, State.ABSENT, "its library names no function of the driver");
  }

  private Optional<String> parameter(String name) {
    return host.find(OmpiParameters.class).flatMap(all -> all.value(name));
  }

  private Optional<Setting> setting(String name) {
    return facts.settings().get(name);
  }

  private static String quote(Setting setting) {
    return "%s=%s in %s"
        .formatted(
            setting.name(), setting.value(), setting.source().source().replaceFirst(".*/", ""));
  }

  private Layer layer(String name, State state, String reason) {
    return new Layer(name, platform, state, reason, Map.of());
  }
}
