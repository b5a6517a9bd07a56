package dev.weft.ranks.traffic;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The bytes that each of this process's TCP sockets has carried. They are the only counters that no
 * other job moves.
 */
public final class Sockets {
  private static final int IPPROTO_TCP = 6;
  private static final int TCP_INFO = 11;
  private static final int AF_INET = 2;

  // Offsets in struct tcp_info, which has had these fields since Linux 4.1.
  private static final int BYTES_ACKED = 120;
  private static final int BYTES_RECEIVED = 128;
  private static final int INFO_SIZE = 136;

  private static final MethodHandle GETSOCKOPT =
      libc("getsockopt", JAVA_INT, JAVA_INT, JAVA_INT, ADDRESS, ADDRESS);
  private static final MethodHandle GETSOCKNAME = libc("getsockname", JAVA_INT, ADDRESS, ADDRESS);

  private record Socket(InetAddress local, long bytes) {}

  /** By inode, since a descriptor's number may be used again. */
  private final Map<String, Socket> sockets = new HashMap<>();

  private boolean counted = true;

  /** Reads them now. */
  Sockets() {
    KernelFiles.descriptors(KernelFiles.SELF)
        .forEach(
            (descriptor, target) -> {
              if (target.startsWith("socket:")) {
                read(descriptor, target);
              }
            });
  }

  /** False where the kernel keeps no count for a socket. */
  boolean counted() {
    return counted;
  }

  /** The bytes in both directions since then, by the interface that has the socket's address. */
  Map<String, Long> since(Sockets earlier) {
    Map<InetAddress, Long> byAddress = new HashMap<>();
    sockets.forEach(
        (inode, socket) -> {
          Socket before = earlier.sockets.get(inode);
          byAddress.merge(
              socket.local, socket.bytes - (before == null ? 0 : before.bytes), Long::sum);
        });
    Map<String, Long> byInterface = new TreeMap<>();
    byAddress.forEach((address, bytes) -> byInterface.merge(owner(address), bytes, Long::sum));
    return byInterface;
  }

  private void read(int descriptor, String inode) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment info = arena.allocate(INFO_SIZE, 8);
      MemorySegment address = arena.allocate(28, 4);
      MemorySegment infoSize = arena.allocateFrom(JAVA_INT, INFO_SIZE);
      MemorySegment addressSize = arena.allocateFrom(JAVA_INT, 28);
      if ((int) GETSOCKOPT.invokeExact(descriptor, IPPROTO_TCP, TCP_INFO, info, infoSize) != 0
          || (int) GETSOCKNAME.invokeExact(descriptor, address, addressSize) != 0) {
        return;
      }
      counted &= infoSize.get(JAVA_INT, 0) == INFO_SIZE;
      MemorySegment host =
          address.get(JAVA_SHORT, 0) == AF_INET ? address.asSlice(4, 4) : address.asSlice(8, 16);
      long bytes = info.get(JAVA_LONG, BYTES_ACKED) + info.get(JAVA_LONG, BYTES_RECEIVED);
      sockets.put(inode, new Socket(InetAddress.getByAddress(host.toArray(JAVA_BYTE)), bytes));
    } catch (Throwable e) {
      throw new IllegalStateException("cannot read the counters of " + inode, e);
    }
  }

  /** The interface that has the address. */
  public static String owner(InetAddress address) {
    try {
      NetworkInterface found = NetworkInterface.getByInetAddress(address);
      // An alias such as eth0:1 has no counters of its own.
      return found == null ? address.getHostAddress() : found.getName().replaceFirst(":.*", "");
    } catch (IOException _) {
      return address.getHostAddress();
    }
  }

  private static MethodHandle libc(String name, MemoryLayout... arguments) {
    Linker linker = Linker.nativeLinker();
    return linker.downcallHandle(
        linker.defaultLookup().findOrThrow(name), FunctionDescriptor.of(JAVA_INT, arguments));
  }
}
