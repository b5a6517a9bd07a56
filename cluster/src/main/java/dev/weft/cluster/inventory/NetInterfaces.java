package dev.weft.cluster.inventory;

import dev.weft.diagnose.host.NetInterface;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The network interfaces in {@code /sys/class/net}. */
final class NetInterfaces {
  private static final int LOOPBACK = 772;
  private static final int INFINIBAND = 32;
  private static final int FLAG_UP = 1;
  private static final List<String> PARAVIRTUAL =
      List.of("virtio_net", "hv_netvsc", "vif", "vmxnet3");

  private NetInterfaces() {}

  /** Sysfs has no addresses, so the caller supplies them by the interface's name. */
  static List<NetInterface> read(SystemFile top, Map<String, List<String>> addresses) {
    return top.at("sys/class/net").children().stream()
        .filter(folder -> folder.at("type").exists())
        .map(folder -> read(folder, addresses.getOrDefault(folder.fileName(), List.of())))
        .toList();
  }

  /** The addresses of this host, IPv4 first. */
  static Map<String, List<String>> liveAddresses() {
    Map<String, List<String>> addresses = new HashMap<>();
    try {
      NetworkInterface.networkInterfaces()
          .forEach(
              one ->
                  addresses.put(
                      one.getName(),
                      one.getInterfaceAddresses().stream()
                          .map(NetInterfaces::spell)
                          .sorted(Comparator.comparing(text -> text.contains(":")))
                          .toList()));
    } catch (SocketException _) {
      // That is how the JDK says that no interface has an address.
    }
    return addresses;
  }

  private static String spell(InterfaceAddress address) {
    return address
            .getAddress()
            .getHostAddress()
            .replaceFirst("%.*", "")
            .replaceFirst("(^|:)0(:0)+(:|$)", "::")
        + "/"
        + address.getNetworkPrefixLength();
  }

  private static NetInterface read(SystemFile folder, List<String> addresses) {
    String state = folder.at("operstate").text().orElse("unknown");
    boolean switchedOn = (folder.at("flags").integer().orElse(0) & FLAG_UP) != 0;
    Optional<Integer> mtu = folder.at("mtu").integer();
    return new NetInterface(
        folder.fileName(),
        kind(folder),
        switchedOn && (state.equals("up") || state.equals("unknown")),
        addresses,
        mtu.orElse(null),
        folder.at("speed").integer().filter(speed -> speed > 0).orElse(null),
        folder.shows(
            Stream.concat(addresses.stream().limit(1), mtu.map(size -> "MTU " + size).stream())
                .collect(Collectors.joining(", "))));
  }

  private static NetInterface.Kind kind(SystemFile folder) {
    int type = folder.at("type").integer().orElse(0);
    if (type == LOOPBACK) {
      return NetInterface.Kind.LOOPBACK;
    } else if (type == INFINIBAND) {
      return NetInterface.Kind.IPOIB;
    } else if (folder.at("bridge").exists()) {
      return NetInterface.Kind.BRIDGE;
    }
    return restsOnACard(folder) ? NetInterface.Kind.PHYSICAL : NetInterface.Kind.VIRTUAL;
  }

  /** The kernel keeps the links to lower devices free of cycles. */
  private static boolean restsOnACard(SystemFile folder) {
    if (folder.at("device").exists()) {
      return folder.at("device/driver").target().filter(PARAVIRTUAL::contains).isEmpty();
    }
    return folder.children().stream()
        .filter(entry -> entry.fileName().startsWith("lower_"))
        .anyMatch(NetInterfaces::restsOnACard);
  }
}
