package dev.weft.cli.view;

import static java.util.stream.Collectors.joining;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.GpuNeighbors;
import dev.weft.diagnose.host.GpuPlatform;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.stack.GpuBufferSupport;
import dev.weft.diagnose.stack.registry.GpuPrediction;
import java.util.List;
import java.util.Locale;

/** The section about buffers in GPU memory, for a host that has a driver for them. */
final class GpuView {
  private GpuView() {}

  static void write(LabeledSections sheet, Host host, Facts facts) {
    for (GpuDriver driver : host.all(GpuDriver.class)) {
      String version = driver.version() == null ? "" : ", driver " + driver.version();
      sheet.heading("GPU memory with " + driver.platform().title() + version + ", predicted");
      for (GpuBufferSupport layer : GpuPrediction.on(host, facts)) {
        if (layer.platform() == driver.platform()) {
          sheet.row(layer.name(), describe(layer));
        }
      }
      sheet.row("GPU to RDMA", rdma(driver));
      if (driver.platform() == GpuPlatform.CUDA) {
        sheet.row("GDRCopy", driver.gdrCopy() ? "its driver is loaded" : "no /dev/gdrdrv");
      }
    }
    List<GpuNeighbors> neighbors = host.all(GpuNeighbors.class);
    if (!neighbors.isEmpty()) {
      sheet.heading("The adapter nearest to each GPU");
      neighbors.forEach(near -> sheet.row(near.gpu(), describe(near, host)));
    }
  }

  static String describe(GpuBufferSupport layer) {
    String enable =
        layer.enable().isEmpty()
            ? ""
            : "; " + new Command(List.of(), layer.enable()) + " turns it on";
    return layer.state().name().toLowerCase(Locale.ROOT) + ": " + layer.reason() + enable;
  }

  private static String rdma(GpuDriver driver) {
    if (driver.peerMemory() != null) {
      return "possible through " + driver.peerMemory() + (driver.dmaBuf() ? " or dma-buf" : "");
    }
    return driver.dmaBuf()
        ? "possible through dma-buf alone, if the MPI's libraries use that"
        : "not possible: no module for peer memory, and no dma-buf";
  }

  private static String describe(GpuNeighbors near, Host host) {
    return near.adapters().stream().map(address -> nameAt(address, host)).collect(joining(", "))
        + switch (near.distance()) {
          case SWITCH -> ", behind the same PCIe switch";
          case HOST_BRIDGE -> ", on the same host bridge";
          case NUMA_NODE -> ", on the same NUMA node";
          case HOST -> ", on another host bridge";
        };
  }

  private static String nameAt(String address, Host host) {
    return RdmaAdapter.on(host).stream()
        .filter(adapter -> address.equals(adapter.pciAddress()))
        .map(RdmaAdapter::name)
        .findFirst()
        .orElse(address);
  }
}
