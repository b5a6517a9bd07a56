package dev.weft.commands.shared.usage;

import static java.util.stream.Collectors.toSet;

import dev.weft.ranks.traffic.Sockets;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The bytes through the ranks' TCP sockets, by interface. A closed one keeps its last count. */
final class SocketMeter {
  record Count(String device, long sent, long received, long busyMicros) {
    Count plus(Count other) {
      return new Count(
          device, sent + other.sent, received + other.received, busyMicros + other.busyMicros);
    }
  }

  private final Map<Long, Count> open = new HashMap<>();
  private final Map<String, Count> closed = new HashMap<>();
  private final Map<InetAddress, String> interfaces = new HashMap<>();
  private boolean counted;

  /** Takes the inodes of all the sockets that the ranks have open. */
  void sample(Set<Long> inodes) {
    Map<Long, TcpTable.Socket> sockets = TcpTable.read(inodes).orElse(null);
    if (sockets == null) {
      return;
    }
    counted = true;
    open.forEach(
        (inode, count) -> {
          if (!inodes.contains(inode)) {
            closed.merge(count.device, count, Count::plus);
          }
        });
    open.keySet().retainAll(inodes);
    Set<InetSocketAddress> ends =
        sockets.values().stream().map(TcpTable.Socket::local).collect(toSet());
    sockets.forEach(
        (inode, socket) -> {
          Count before = open.get(inode);
          String device = before == null ? device(socket, ends) : before.device;
          if (!device.isEmpty()) {
            open.put(
                inode, new Count(device, socket.sent(), socket.received(), socket.busyMicros()));
          }
        });
  }

  /** Sent and received through those of these sockets that are open. */
  long bytes(Set<Long> inodes) {
    return inodes.stream()
        .flatMap(inode -> Stream.ofNullable(open.get(inode)))
        .mapToLong(count -> count.sent + count.received)
        .sum();
  }

  boolean isCounted() {
    return counted;
  }

  Map<String, Count> byInterface() {
    Map<String, Count> all = new TreeMap<>(closed);
    open.values().forEach(count -> all.merge(count.device, count, Count::plus));
    return all;
  }

  /** Empty for a socket to another process of this host than a rank, such as the launcher. */
  private String device(TcpTable.Socket socket, Set<InetSocketAddress> ends) {
    if (ends.contains(socket.remote())) {
      return "lo";
    }
    InetAddress local = socket.local().getAddress();
    InetAddress remote = socket.remote().getAddress();
    return remote.isLoopbackAddress() || remote.equals(local)
        ? ""
        : interfaces.computeIfAbsent(local, Sockets::owner);
  }
}
