package dev.weft.commands.shared.usage;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The kernel's counts for this host's TCP sockets, by sock_diag(7), as {@code ss} reads them. */
final class TcpTable {
  private static final int AF_INET = 2;
  private static final int AF_INET6 = 10;
  private static final int AF_NETLINK = 16;
  private static final int DATAGRAMS_CLOSED_ON_EXEC = 2 | 0x80000;
  private static final int NETLINK_SOCK_DIAG = 4;
  private static final int IPPROTO_TCP = 6;
  private static final char NLMSG_DONE = 3;
  private static final char SOCK_DIAG_BY_FAMILY = 20;
  private static final char REQUEST_TO_DUMP = 0x301;
  private static final int INET_DIAG_INFO = 2;

  /** All but SYN_RECV, TIME_WAIT and LISTEN, which carry no data. */
  private static final int STATES = 0xfff & ~(1 << 3 | 1 << 6 | 1 << 10);

  // Offsets from the start of a message: nlmsghdr, and then inet_diag_msg or inet_diag_req_v2.
  private static final int TYPE = 4;
  private static final int FLAGS = 6;
  private static final int FAMILY = 16;
  private static final int LOCAL_PORT = 20;
  private static final int REMOTE_PORT = 22;
  private static final int LOCAL_ADDRESS = 24;
  private static final int REMOTE_ADDRESS = 40;
  private static final int INODE = 84;
  private static final int ATTRIBUTES = 88;
  private static final int REQUEST_BYTES = 72;

  // Offsets in struct tcp_info. The last came with Linux 4.10.
  private static final int BYTES_ACKED = 120;
  private static final int BYTES_RECEIVED = 128;
  private static final int BUSY_TIME = 168;

  private static final MethodHandle SOCKET = libc("socket", JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT);
  private static final MethodHandle WRITE = libc("write", JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG);
  private static final MethodHandle READ = libc("read", JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG);
  private static final MethodHandle CLOSE = libc("close", JAVA_INT, JAVA_INT);

  record Socket(
      InetSocketAddress local,
      InetSocketAddress remote,
      long sent,
      long received,
      long busyMicros) {}

  private final Set<Long> wanted;
  private final Map<Long, Socket> sockets = new HashMap<>();

  private TcpTable(Set<Long> wanted) {
    this.wanted = wanted;
  }

  /** Those of these inodes that are connected TCP sockets; empty if the kernel does not tell. */
  static Optional<Map<Long, Socket>> read(Set<Long> inodes) {
    TcpTable table = new TcpTable(inodes);
    if (!table.dump(AF_INET)) {
      return Optional.empty();
    }
    // A host may have no IPv6.
    table.dump(AF_INET6);
    return Optional.of(table.sockets);
  }

  private boolean dump(int family) {
    try (Arena arena = Arena.ofConfined()) {
      int kernel =
          (int) SOCKET.invokeExact(AF_NETLINK, DATAGRAMS_CLOSED_ON_EXEC, NETLINK_SOCK_DIAG);
      if (kernel < 0) {
        return false;
      }
      try {
        MemorySegment request = request(family, arena);
        return (long) WRITE.invokeExact(kernel, request, request.byteSize()) > 0
            && receive(kernel, arena.allocate(1 << 16, Long.BYTES));
      } finally {
        int _ = (int) CLOSE.invokeExact(kernel);
      }
    } catch (Throwable e) {
      throw new IllegalStateException("cannot read the counters of sockets", e);
    }
  }

  private static MemorySegment request(int family, Arena arena) {
    MemorySegment request = arena.allocate(REQUEST_BYTES, Long.BYTES);
    request.set(JAVA_INT, 0, REQUEST_BYTES);
    request.set(JAVA_CHAR, TYPE, SOCK_DIAG_BY_FAMILY);
    request.set(JAVA_CHAR, FLAGS, REQUEST_TO_DUMP);
    request.set(JAVA_BYTE, FAMILY, (byte) family);
    request.set(JAVA_BYTE, FAMILY + 1, (byte) IPPROTO_TCP);
    request.set(JAVA_BYTE, FAMILY + 2, (byte) (1 << (INET_DIAG_INFO - 1)));
    request.set(JAVA_INT, FAMILY + 4, STATES);
    return request;
  }

  private boolean receive(int kernel, MemorySegment buffer) throws Throwable {
    for (long bytes; (bytes = (long) READ.invokeExact(kernel, buffer, buffer.byteSize())) > 0; ) {
      for (long at = 0; at < bytes; at += aligned(buffer.get(JAVA_INT, at))) {
        MemorySegment message = buffer.asSlice(at, buffer.get(JAVA_INT, at));
        char type = message.get(JAVA_CHAR, TYPE);
        if (type != SOCK_DIAG_BY_FAMILY) {
          // The end of a dump holds its error code.
          return type == NLMSG_DONE && message.get(JAVA_INT, FAMILY) == 0;
        }
        add(message);
      }
    }
    return false;
  }

  private void add(MemorySegment message) throws UnknownHostException {
    long inode = Integer.toUnsignedLong(message.get(JAVA_INT, INODE));
    if (!wanted.contains(inode)) {
      return;
    }
    for (long at = ATTRIBUTES; at < message.byteSize(); at += aligned(message.get(JAVA_CHAR, at))) {
      if (message.get(JAVA_CHAR, at + 2) == INET_DIAG_INFO) {
        MemorySegment info = message.asSlice(at + 4, message.get(JAVA_CHAR, at) - 4L);
        sockets.put(
            inode,
            new Socket(
                end(message, LOCAL_ADDRESS, LOCAL_PORT),
                end(message, REMOTE_ADDRESS, REMOTE_PORT),
                count(info, BYTES_ACKED),
                count(info, BYTES_RECEIVED),
                count(info, BUSY_TIME)));
      }
    }
  }

  private static long count(MemorySegment info, int at) {
    return at < info.byteSize() ? info.get(JAVA_LONG_UNALIGNED, at) : 0;
  }

  private static InetSocketAddress end(MemorySegment message, int address, int port)
      throws UnknownHostException {
    int bytes = message.get(JAVA_BYTE, FAMILY) == AF_INET ? 4 : 16;
    return new InetSocketAddress(
        InetAddress.getByAddress(message.asSlice(address, bytes).toArray(JAVA_BYTE)),
        message.get(JAVA_CHAR.withOrder(ByteOrder.BIG_ENDIAN), port));
  }

  private static int aligned(int bytes) {
    return (bytes + 3) & ~3;
  }

  private static MethodHandle libc(String name, MemoryLayout result, MemoryLayout... arguments) {
    Linker linker = Linker.nativeLinker();
    return linker.downcallHandle(
        linker.defaultLookup().findOrThrow(name), FunctionDescriptor.of(result, arguments));
  }
}
