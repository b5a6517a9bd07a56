package dev.weft.cluster.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.GpuNeighbors;
import dev.weft.diagnose.host.GpuNeighbors.Distance;
import dev.weft.diagnose.host.GpuPlatform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuInventoryTest {
  @TempDir Path root;

  private void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text + "\n");
  }

  private void plug(String path, boolean isGpu, int numaNode) throws IOException {
    String folder = "sys/devices/" + path;
    write(folder + "/class", isGpu ? "0x030200" : "0x020700");
    write(folder + "/vendor", isGpu ? "0x10de" : "0x15b3");
    write(folder + "/numa_node", Integer.toString(numaNode));
    Path devices = Files.createDirectories(root.resolve("sys/bus/pci/devices"));
    Files.createSymbolicLink(devices.resolve(Path.of(path).getFileName()), root.resolve(folder));
  }

  private List<GpuDriver> drivers() {
    return GpuDrivers.read(SystemFile.top(root));
  }

  @ParameterizedTest
  @CsvSource({
    "Open Kernel Module for x86_64, 5.14.0-427.el9, true",
    "Open Kernel Module for x86_64, 4.18.0-553.el8, false",
    "x86_64 Kernel Module, 6.8.0, false"
  })
  void dmaBufNeedsTheOpenModulesAndANewKernel(String kind, String kernel, boolean possible)
      throws IOException {
    write(
        "proc/driver/nvidia/version", "NVRM version: NVIDIA UNIX " + kind + "  550.54.15  Release");
    write("proc/sys/kernel/osrelease", kernel);
    assertThat(drivers())
        .extracting(GpuDriver::version, GpuDriver::allowsRdma)
        .containsExactly(tuple("550.54.15", possible));
  }

  @Test
  void eachMakersModuleForPeerMemoryIsFound() throws IOException {
    assertThat(drivers()).isEmpty();
    for (String file :
        List.of(
            "dev/nvidiactl",
            "dev/gdrdrv",
            "sys/module/nvidia_peermem/version",
            "dev/kfd",
            "sys/kernel/mm/memory_peers/amdkfd/version")) {
      write(file, "");
    }
    assertThat(drivers())
        .extracting(GpuDriver::platform, GpuDriver::peerMemory, GpuDriver::gdrCopy)
        .containsExactly(
            tuple(GpuPlatform.CUDA, "nvidia_peermem", true),
            tuple(GpuPlatform.ROCM, "amdkfd", false));
  }

  @Test
  void theMpisOwnLibfabricIsReadBeforeTheSystems() throws IOException {
    write("usr/lib64/libfabric.so.1", "cuPointerGetAttribute");
    write("opt/mpi/lib/libfabric.so.1", "hsa_amd_pointer_info");
    assertThat(
            GpuDrivers.libfabric(SystemFile.top(root), Path.of("/opt/mpi"), Map.of())
                .orElseThrow()
                .platforms())
        .containsExactly(GpuPlatform.ROCM);
  }

  @Test
  void eachGpuGetsTheAdaptersThatShareMostOfItsPath() throws IOException {
    plug("pci0000:10/0000:10:01.0/0000:11:00.0/0000:12:00.0/0000:13:00.0", false, 0);
    plug("pci0000:10/0000:10:02.0/0000:18:00.0", false, 0);
    plug("pci0000:10/0000:10:01.0/0000:11:00.0/0000:12:01.0/0000:14:00.0", true, 0);
    plug("pci0000:10/0000:10:03.0/0000:19:00.0", true, 0);
    plug("pci0000:40/0000:40:01.0/0000:41:00.0", true, 0);
    plug("pci0000:80/0000:80:01.0/0000:81:00.0", true, 1);
    List<String> both = List.of("0000:13:00.0", "0000:18:00.0");
    assertThat(new Host("", PciBus.read(SystemFile.top(root))).all(GpuNeighbors.class))
        .extracting(GpuNeighbors::distance, GpuNeighbors::adapters)
        .containsExactly(
            tuple(Distance.SWITCH, List.of("0000:13:00.0")),
            tuple(Distance.HOST_BRIDGE, both),
            tuple(Distance.NUMA_NODE, both),
            tuple(Distance.HOST, both));
  }
}
