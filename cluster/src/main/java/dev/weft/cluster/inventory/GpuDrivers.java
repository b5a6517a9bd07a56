package dev.weft.cluster.inventory;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.GpuPlatform;
import dev.weft.diagnose.stack.libfabric.FabricGpuCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kernel's drivers for computing on GPUs, and libfabric's code for them. */
final class GpuDrivers {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}\\.\\d{1,6}(\\.\\d{1,6})?");

  /** The first kernel whose RDMA layer registers a dma-buf. */
  private static final String WITH_DMA_BUF = ">=5.12";

  private static final Map<GpuPlatform, String> FUNCTIONS =
      Map.of(GpuPlatform.CUDA, "cuPointerGetAttribute", GpuPlatform.ROCM, "hsa_amd_pointer_info");

  private static final List<String> SYSTEM_FOLDERS =
      List.of("/usr/lib64", "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu");

  private GpuDrivers() {}

  static List<GpuDriver> read(SystemFile top) {
    boolean kernelHasDmaBuf =
        number(top.at("proc/sys/kernel/osrelease"))
            .filter(release -> Version.parse(release).isIn(WITH_DMA_BUF))
            .isPresent();
    return Stream.of(nvidia(top, kernelHasDmaBuf), amd(top, kernelHasDmaBuf))
        .flatMap(Optional::stream)
        .toList();
  }

  /** A container may show either file, or the device alone. */
  private static Optional<GpuDriver> nvidia(SystemFile top, boolean kernelHasDmaBuf) {
    SystemFile banner = top.at("proc/driver/nvidia/version");
    boolean isOpen = banner.text().orElse("").contains("Open Kernel Module");
    String peerMemory =
        Stream.of("nvidia_peermem", "nv_peer_mem", "efa_nv_peermem")
            .filter(module -> top.at("sys/module").at(module).exists())
            .findFirst()
            .orElse(null);
    return Stream.of(banner, top.at("sys/module/nvidia/version"), top.at("dev/nvidiactl"))
        .filter(SystemFile::exists)
        .findFirst()
        .map(
            file ->
                new GpuDriver(
                    GpuPlatform.CUDA,
                    number(file).orElse(null),
                    peerMemory,
                    isOpen && kernelHasDmaBuf,
                    top.at("dev/gdrdrv").exists(),
                    file.shows(
                        file.text().flatMap(text -> text.lines().findFirst()).orElse("exists"))));
  }

  private static Optional<GpuDriver> amd(SystemFile top, boolean kernelHasDmaBuf) {
    return Optional.of(top.at("dev/kfd"))
        .filter(SystemFile::exists)
        .map(
            device ->
                new GpuDriver(
                    GpuPlatform.ROCM,
                    number(top.at("sys/module/amdgpu/version")).orElse(null),
                    top.at("sys/kernel/mm/memory_peers/amdkfd").exists() ? "amdkfd" : null,
                    kernelHasDmaBuf,
                    false,
                    device.shows("exists")));
  }

  private static Optional<String> number(SystemFile file) {
    return NUMBER.matcher(file.text().orElse("")).results().findFirst().map(MatchResult::group);
  }

  /**
   * fi_info does not tell which makers' memory it was built for. The MPI's own copy comes first.
   */
  static Optional<FabricGpuCode> libfabric(
      SystemFile top, @Nullable Path prefix, Map<String, String> environment) {
    return Stream.of(
            Stream.ofNullable(prefix).map(folder -> folder.resolve("lib").toString()),
            Stream.of(environment.getOrDefault("LD_LIBRARY_PATH", "").split(":", -1)),
            SYSTEM_FOLDERS.stream())
        .flatMap(folders -> folders)
        .filter(folder -> folder.startsWith("/"))
        .map(folder -> new SystemFile(top.root(), folder).at("libfabric.so.1"))
        .filter(SystemFile::exists)
        .findFirst()
        .flatMap(GpuDrivers::codeIn);
  }

  private static Optional<FabricGpuCode> codeIn(SystemFile library) {
    try {
      String bytes = Files.readString(library.path(), ISO_8859_1);
      List<GpuPlatform> platforms =
          FUNCTIONS.entrySet().stream()
              .filter(function -> bytes.contains(function.getValue()))
              .map(Map.Entry::getKey)
              .sorted()
              .toList();
      return Optional.of(new FabricGpuCode(platforms, library.shows("has code for " + platforms)));
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
