package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.MessageShape;
import dev.weft.diagnose.stack.BuildListing;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.GpuSetup;
import dev.weft.diagnose.stack.GuardedPattern;
import dev.weft.diagnose.stack.InstalledLauncher;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.SettingCost;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.StackVariables;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.hydra.Hydra;
import dev.weft.diagnose.stack.hydra.HydraBanner;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** MPICH. It also reads the tools and messages that the MPIs derived from it have kept. */
public final class Mpich extends Ch4Stack {
  private static final StackVariables VARIABLES =
      new StackVariables(
          List.of("MPIR_CVAR_"),
          List.of("MPIR_CVAR_CH4"),
          Map.of(
              SettingCost.SPEED,
              "MPIR_CVAR_NOLOCAL=1|MPIR_CVAR_CH4_(IPC_GPU_P2P_THRESHOLD=.*|OFI_ENABLE_RMA=0)",
              SettingCost.GPU_SUPPORT,
              "MPIR_CVAR_ENABLE_GPU=0"));

  private static final StackPatterns PATTERNS =
      new StackPatterns(
          List.of("MPIR_CVAR_", "MPIR_PARAM_", "MPICH_", "HYDRA_"),
          List.of(
              StackPatterns.stated(
                  "mpich version", "(?<!CRAY )\\bMPICH Version: *\\t?(\\d[\\d.]*)"),
              StackPatterns.mentioned(
                  "mpich",
                  "(?<![a-z]|cray[-_ /])(?:lib)?mpich2?(?![a-z_])" + StackPatterns.VERSION_AFTER)),
          List.of(
              new StackPatterns.RouteLine(
                  new GuardedPattern("netmod capability", "==== UCX netmod"),
                  _ -> StackPatterns.layers("netmod ucx")),
              new StackPatterns.RouteLine(
                  new GuardedPattern(", pref = ", "^\\s*provider: \\S+, score"),
                  _ -> StackPatterns.layers("netmod ofi")),
              Libfabric.PROVIDER_LINE,
              Ucx.LANES_LINE),
          List.of());

  @Override
  public String name() {
    return "MPICH";
  }

  @Override
  public Optional<MpiInstallation> recognise(InstalledLauncher launcher) {
    Matcher version = Pattern.compile("Version:\\s+(\\d\\S*)").matcher(launcher.banner());
    if (!Hydra.isBanner(launcher.banner()) || !version.find()) {
      return Optional.empty();
    }
    return Optional.of(
        MpiInstallation.under(
            Hydra.prefix(launcher),
            this,
            launcher,
            Version.parse(version.group(1)),
            launcher.quote("HYDRA version " + version.group(1))));
  }

  @Override
  protected List<String> controlPrefixes() {
    return List.of("MPIR_CVAR_", "MPIR_PARAM_", "MPICH_");
  }

  /** Debian renames the library, so that it can stand beside Open MPI's. */
  @Override
  public List<String> libraryNames() {
    return List.of("libmpich.so.12", "libmpi.so.12");
  }

  @Override
  public Tuning tuning() {
    return new Ch4Tuning(controlPrefixes(), ">=3.4", ">=4.3");
  }

  @Override
  public StackPatterns patterns() {
    return PATTERNS;
  }

  @Override
  public StackVariables variables() {
    return VARIABLES;
  }

  @Override
  public List<FactReader> toolReaders() {
    return List.of(new MpichVersion());
  }

  @Override
  public List<String> linePrefixes() {
    return List.of("\\[cli_\\d+\\]");
  }

  @Override
  public List<MessageShape> messageShapes() {
    return List.of(new ErrorStack(), new HydraBanner());
  }

  @Override
  public GpuBufferSupport gpuSupport(GpuSetup gpus) {
    return configuredFor(gpus, "MPIR_CVAR_ENABLE_GPU", true);
  }

  @Override
  public boolean isBuiltWithoutUcx(Host host) {
    return host.find(MpichDevice.class)
        .filter(device -> !device.netmods().contains("ucx"))
        .isPresent();
  }

  @Override
  public BuildListing listing(Host host) {
    return host.find(MpichDevice.class)
        .map(device -> device.name() + " with " + String.join(", ", device.netmods()))
        .map(text -> new BuildListing(Map.of("device", text), false))
        .orElse(BuildListing.NONE);
  }
}
