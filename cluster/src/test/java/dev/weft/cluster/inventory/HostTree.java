package dev.weft.cluster.inventory;

import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.settings.TypedSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The sysfs and procfs of a healthy InfiniBand host, in the kernel's documented formats. */
final class HostTree {
  static final String CARD = "sys/bus/pci/devices/0000:3b:00.0";
  static final String ADAPTER = "sys/class/infiniband/mlx5_0";
  static final String PORT = ADAPTER + "/ports/1";

  private final Path root;
  private final Map<String, List<String>> addresses = new HashMap<>();
  private final Map<String, String> environment = new HashMap<>();

  HostTree(Path root) {
    this.root = root;
    environment.put("PATH", root.resolve("bin").toString());
    put("proc/sys/kernel", "hostname=node001", "osrelease=6.1.0-1", "yama/ptrace_scope=1");
    put(
        "proc",
        "meminfo=MemTotal:       16384 kB",
        "stat=cpu  1\ncpu0 1\ncpu1 1",
        "cpuinfo=model name\t: Some CPU");
    put("proc/self", "status=Uid:\t1000\t1000\t1000\t1000\nCapEff:\t0000000000000000");
    lockedMemory("unlimited");
    put("etc", "os-release=PRETTY_NAME=\"Some Linux 9\"", "libibverbs.d/mlx5.driver=driver mlx5");
    put("dev", "shm/.keep=", "infiniband/uverbs0=");
    put(
        CARD,
        "class=0x020700",
        "vendor=0x15b3",
        "device=0x1017",
        "numa_node=1",
        "current_link_speed=8.0 GT/s PCIe",
        "max_link_speed=8.0 GT/s PCIe",
        "current_link_width=16",
        "max_link_width=16");
    link(CARD + "/driver", "sys/bus/pci/drivers/mlx5_core");
    put(ADAPTER, "fw_ver=16.35.2000", "hca_type=MT4119");
    link(ADAPTER + "/device", CARD);
    put(
        PORT,
        "state=4: ACTIVE",
        "phys_state=5: LinkUp",
        "rate=100 Gb/sec (4X EDR)",
        "link_layer=InfiniBand",
        "lid=0x35",
        "gids/0=fe80:0000:0000:0000:0002:c903:0000:0001",
        "gids/1=fe80:0000:0000:0000:0000:0000:0000:0000",
        "counters/symbol_error=0",
        "counters/link_downed=2",
        "counters/port_rcv_errors=N/A (no PMA)");
    put(
        ADAPTER + "/ports/2",
        "state=1: DOWN",
        "phys_state=2: Polling",
        "rate=10 Gb/sec (4X)",
        "link_layer=InfiniBand");
    put("sys/class/infiniband_verbs", "abi_version=6", "uverbs0/ibdev=mlx5_0");
    net("lo", "127.0.0.1/8", "type=772", "operstate=unknown");
    net("ib0", "198.51.100.1/24", "type=32", "mtu=2044");
    net("eno1", "192.0.2.1/24", "speed=10000", "device/vendor=0x8086");
  }

  /** Writes files, each given as {@code name=content}. */
  HostTree put(String folder, String... files) {
    for (String file : files) {
      String[] parts = file.split("=", 2);
      change(folder + "/" + parts[0], path -> Files.writeString(path, parts[1] + "\n"));
    }
    return this;
  }

  HostTree remove(String name) {
    return change(
        name,
        path -> {
          try (Stream<Path> all = Files.walk(path)) {
            for (Path one : all.toList().reversed()) {
              Files.delete(one);
            }
          }
        });
  }

  HostTree rename(String adapter) {
    return change(ADAPTER, path -> Files.move(path, path.resolveSibling(adapter)));
  }

  HostTree link(String name, String target) {
    return change(name, path -> Files.createSymbolicLink(path, root.resolve(target)));
  }

  HostTree net(String name, String address, String... files) {
    addresses.put(name, List.of(address));
    return put(
            "sys/class/net/" + name,
            "type=1",
            "flags=0x1003",
            "operstate=up",
            "mtu=1500",
            "speed=-1")
        .put("sys/class/net/" + name, files);
  }

  HostTree lockedMemory(String limit) {
    return put(
        "proc/self",
        "limits=Max open files  1024  4096  files\nMax locked memory  "
            + limit
            + "  "
            + limit
            + "  bytes");
  }

  HostTree tool(String name, String script) {
    return put("bin", name + "=#!/bin/sh\n" + script)
        .change("bin/" + name, path -> path.toFile().setExecutable(true));
  }

  HostTree variable(String name, String value) {
    environment.put(name, value);
    return this;
  }

  Facts facts() {
    return facts(ChildLimits.TOOL);
  }

  Facts facts(ChildLimits limits) {
    return new Inventory(root, environment, addresses, limits)
        .facts(new SiteMpi.Absent(), TypedSettings.NONE);
  }

  Host host() {
    return facts().hosts().getFirst();
  }

  private interface Change {
    void apply(Path path) throws IOException;
  }

  private HostTree change(String name, Change change) {
    try {
      Files.createDirectories(root.resolve(name).getParent());
      change.apply(root.resolve(name));
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
