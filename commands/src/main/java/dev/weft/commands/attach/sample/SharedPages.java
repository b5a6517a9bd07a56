package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.stack.MemoryMapping;
import dev.weft.commands.attach.stack.ProcessMemory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * A checksum of the memory that ranks share. No counter moves when they talk through it, but each
 * message is written there, while a rank that polls only reads.
 */
final class SharedPages {
  /** Reading a device's registers could do harm. */
  private static final Pattern DEVICE =
      Pattern.compile("/dev/(?!shm/|zero|hugepages/).*|/sys/.*|(?!/|\\[anon_shmem).*");

  /** A JVM keeps its statistics in a shared file. */
  private static final String STATISTICS = "/hsperfdata_";

  private static final long MOST_BYTES = 1L << 30;
  private static final long MOST_MAPPED = 1L << 40;
  private static final int PAGES_AT_ONCE = 1 << 14;

  private final int page = ProcessMemory.pageBytes();
  private final Map<String, BitSet> seen = new HashMap<>();
  private long bytes;
  private long checksum;

  private SharedPages() {}

  /** Empty if the memory may not be read, or is too large. */
  static OptionalLong checksum(List<Path> processes) {
    SharedPages pages = new SharedPages();
    try {
      for (Path process : processes) {
        pages.add(process);
      }
      return OptionalLong.of(pages.checksum);
    } catch (IOException _) {
      return OptionalLong.empty();
    }
  }

  private void add(Path process) throws IOException {
    try (ProcessMemory table = new ProcessMemory(process.resolve("pagemap"));
        ProcessMemory memory = new ProcessMemory(process.resolve("mem"))) {
      for (MemoryMapping mapping : MemoryMapping.of(process)) {
        if (mapping.access().matches("rw.s")
            && !DEVICE.matcher(mapping.path()).matches()
            && !mapping.path().contains(STATISTICS)) {
          add(mapping, table, memory);
        }
      }
    }
  }

  /** Only the pages that the rank has touched, since reading another would allocate it. */
  private void add(MemoryMapping mapping, ProcessMemory table, ProcessMemory memory)
      throws IOException {
    if (mapping.offset() + mapping.size() > MOST_MAPPED) {
      throw new IOException("too large");
    }
    BitSet known = seen.computeIfAbsent(mapping.inode(), _ -> new BitSet());
    long pages = mapping.size() / page;
    for (long from = 0; from < pages; from += PAGES_AT_ONCE) {
      int count = (int) Math.min(PAGES_AT_ONCE, pages - from);
      ByteBuffer entries =
          table.read((mapping.start() / page + from) * Long.BYTES, count * Long.BYTES);
      for (long i = from; i < from + count; i++) {
        int inFile = (int) (mapping.offset() / page + i);
        // The highest bit says that the page is present.
        if (entries.getLong() < 0 && !known.get(inFile)) {
          known.set(inFile);
          add(memory.read(mapping.start() + i * page, page), inFile);
        }
      }
    }
  }

  private void add(ByteBuffer content, long inFile) throws IOException {
    bytes += page;
    if (bytes > MOST_BYTES) {
      throw new IOException("too large");
    }
    CRC32C sum = new CRC32C();
    sum.update(content);
    checksum += sum.getValue() * (2 * inFile + 1);
  }
}
