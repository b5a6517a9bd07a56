package dev.weft.cluster.inventory;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.PciGpu;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The RDMA cards and the GPUs in {@code /sys/bus/pci}. */
final class PciBus {
  private static final int NETWORK = 0x02;
  private static final int OTHER_NETWORK = 0x0280;
  private static final List<Integer> FABRIC_CLASSES = List.of(0x0207, 0x0208, 0x0c06);
  private static final List<Integer> GPU_CLASSES = List.of(0x0300, 0x0302, 0x0380, 0x1200);
  private static final Map<Integer, String> GPU_VENDORS = Map.of(0x10de, "NVIDIA", 0x1002, "AMD");

  private PciBus() {}

  static List<HostFact> read(SystemFile top) {
    List<HostFact> facts = new ArrayList<>();
    List<SystemFile> adapters = new ArrayList<>();
    List<SystemFile> gpus = new ArrayList<>();
    for (SystemFile device : top.at("sys/bus/pci/devices").children()) {
      int kind = device.at("class").integer().orElse(0) >> 8;
      if (kind >> 8 == NETWORK || FABRIC_CLASSES.contains(kind)) {
        adapter(device, kind)
            .ifPresent(
                card -> {
                  facts.add(card);
                  adapters.add(device);
                });
      } else if (GPU_CLASSES.contains(kind)) {
        gpu(top, device, kind)
            .ifPresent(
                card -> {
                  facts.add(card);
                  gpus.add(device);
                });
      }
    }
    gpus.forEach(gpu -> PciTree.neighbors(gpu, adapters).ifPresent(facts::add));
    return facts;
  }

  private static Optional<PciAdapter> adapter(SystemFile device, int kind) {
    int vendor = device.at("vendor").integer().orElse(0);
    int part = device.at("device").integer().orElse(0);
    Optional<String> known = PciModels.name(vendor, part);
    String driver = device.at("driver").target().orElse("");
    boolean spareFunction = device.at("physfn").exists() && driver.isEmpty();
    if (spareFunction
        || (known.isEmpty()
            && !FABRIC_CLASSES.contains(kind)
            && !device.at("infiniband").exists())) {
      return Optional.empty();
    }
    // A ConnectX-3 has one class for both link layers; set to Ethernet, it has an interface.
    boolean fabric =
        FABRIC_CLASSES.contains(kind)
            || known.filter(List.of("Elastic Fabric Adapter", "Cassini")::contains).isPresent()
            || (vendor == PciModels.MELLANOX
                && kind == OTHER_NETWORK
                && !device.at("net").exists());
    String model = known.orElse("adapter %04x:%04x".formatted(vendor, part));
    return Optional.of(
        new PciAdapter(
            device.fileName(),
            model,
            fabric,
            driver,
            link(device, "current"),
            link(device, "max"),
            device.at("numa_node").integer().filter(node -> node >= 0).orElse(null),
            device.shows(model + (driver.isEmpty() ? ", no driver" : ", driver " + driver))));
  }

  /** A virtual function reports "Unknown" and a width of 0 or 255. */
  private static PciAdapter.@Nullable Link link(SystemFile device, String which) {
    String speed = device.at(which + "_link_speed").text().orElse("").split(" ", 2)[0];
    int lanes = device.at(which + "_link_width").integer().orElse(0);
    return speed.matches("\\d{1,3}(\\.\\d)?") && lanes > 0 && lanes <= 32
        ? new PciAdapter.Link(Double.parseDouble(speed), lanes)
        : null;
  }

  /** Intel's compute GPUs differ from the graphics in its processors by having no VGA class. */
  private static Optional<PciGpu> gpu(SystemFile top, SystemFile device, int kind) {
    int vendor = device.at("vendor").integer().orElse(0);
    String maker = vendor == 0x8086 && kind == 0x0380 ? "Intel" : GPU_VENDORS.get(vendor);
    if (maker == null) {
      return Optional.empty();
    }
    String model =
        top.at("proc/driver/nvidia/gpus")
            .at(device.fileName())
            .at("information")
            .value("Model")
            .or(() -> device.at("product_name").text())
            .orElse(maker + " " + device.at("device").text().orElse("GPU"));
    return Optional.of(new PciGpu(device.fileName(), model, device.shows(model)));
  }
}
