package dev.weft.commands.attach.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.commands.attach.stack.Binaries.Binary;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * The least of a core dump, by core(5) and elf(5), that an unwinder needs: registers, stacks, and
 * which files were mapped where. It exists only in memory, since stacks may hold secrets.
 */
final class CoreFile implements AutoCloseable {
  private static final int HEADER_BYTES = 64;
  private static final int SEGMENT_BYTES = 56;
  private static final short ET_CORE = 4;
  private static final int PT_LOAD = 1;
  private static final int PT_NOTE = 4;
  private static final int NT_PRSTATUS = 1;
  private static final int NT_PRPSINFO = 3;
  private static final int NT_AUXV = 6;
  private static final int NT_FILE = 0x46494c45;
  private static final int AT_SYSINFO_EHDR = 33;
  private static final int PAGE = 4096;

  // In struct elf_prstatus and struct elf_prpsinfo.
  private static final int STATUS_THREAD = 32;
  private static final int STATUS_REGISTERS = 112;
  private static final int INFO_PROCESS = 24;
  private static final int INFO_BYTES = 136;

  private record Segment(int type, long address, long size, ByteBuffer content) {}

  private final int descriptor = TracingCalls.memoryFile();

  /** By which a child opens it. */
  Path path() {
    return Path.of("/proc/" + ProcessHandle.current().pid() + "/fd/" + descriptor);
  }

  void write(int pid, List<ThreadImage> threads, Collection<Binary> binaries) throws IOException {
    List<Segment> segments = new ArrayList<>();
    for (ThreadImage thread : threads) {
      segments.add(new Segment(PT_LOAD, thread.stackStart, thread.stack.limit(), thread.stack));
    }
    for (Binary binary : binaries) {
      for (MemoryMapping part : binary.mappings()) {
        boolean first = part.equals(binary.mappings().getFirst());
        segments.add(
            new Segment(PT_LOAD, part.start(), part.size(), first ? binary.head() : buffer(0)));
      }
    }
    segments.sort(Comparator.comparingLong(Segment::address));
    segments.addFirst(new Segment(PT_NOTE, 0, 0, notes(pid, threads, binaries)));
    try (FileChannel out = FileChannel.open(path(), StandardOpenOption.WRITE)) {
      ByteBuffer headers = header(segments.size());
      long offset = headers.capacity();
      for (Segment segment : segments) {
        int alignment = segment.type == PT_NOTE ? 4 : 1;
        headers.putInt(segment.type).putInt(4).putLong(offset).putLong(segment.address).putLong(0);
        headers.putLong(segment.content.limit()).putLong(segment.size).putLong(alignment);
        offset += out.write(segment.content.duplicate(), offset);
      }
      out.write(headers.flip(), 0);
    }
  }

  private static ByteBuffer header(int segments) {
    ByteBuffer header = buffer(HEADER_BYTES + segments * SEGMENT_BYTES);
    // 64 bits, little-endian, version 1.
    header.put(new byte[] {0x7f, 'E', 'L', 'F', 2, 1, 1}).position(16);
    header.putShort(ET_CORE).putShort(ThreadImage.MACHINE).putInt(1);
    header.putLong(0).putLong(HEADER_BYTES).putLong(0).putInt(0);
    header
        .putShort((short) HEADER_BYTES)
        .putShort((short) SEGMENT_BYTES)
        .putShort((short) segments);
    return header.position(HEADER_BYTES);
  }

  private static ByteBuffer notes(int pid, List<ThreadImage> threads, Collection<Binary> binaries) {
    List<ByteBuffer> notes = new ArrayList<>();
    notes.add(note(NT_PRPSINFO, buffer(INFO_BYTES).putInt(INFO_PROCESS, pid)));
    for (ThreadImage thread : threads) {
      ByteBuffer status = buffer(STATUS_REGISTERS + (thread.registers.length + 1) * Long.BYTES);
      status.putInt(STATUS_THREAD, thread.thread);
      status
          .duplicate()
          .position(STATUS_REGISTERS)
          .order(status.order())
          .asLongBuffer()
          .put(thread.registers);
      notes.add(note(NT_PRSTATUS, status));
    }
    for (Binary binary : binaries) {
      if (binary.file().isEmpty()) {
        notes.add(note(NT_AUXV, buffer(32).putLong(0, AT_SYSINFO_EHDR).putLong(8, binary.bias())));
      }
    }
    notes.add(note(NT_FILE, files(binaries)));
    ByteBuffer all = buffer(notes.stream().mapToInt(ByteBuffer::limit).sum());
    notes.forEach(all::put);
    return all.flip();
  }

  private static ByteBuffer files(Collection<Binary> binaries) {
    List<MemoryMapping> parts = new ArrayList<>();
    StringBuilder names = new StringBuilder();
    for (Binary binary : binaries) {
      if (!binary.file().isEmpty()) {
        parts.addAll(binary.mappings());
        names.repeat(binary.file() + '\0', binary.mappings().size());
      }
    }
    byte[] text = names.toString().getBytes(UTF_8);
    ByteBuffer files = buffer((2 + 3 * parts.size()) * Long.BYTES + text.length);
    files.putLong(parts.size()).putLong(PAGE);
    parts.forEach(
        part -> files.putLong(part.start()).putLong(part.end()).putLong(part.offset() / PAGE));
    return files.put(text).flip();
  }

  private static ByteBuffer note(int type, ByteBuffer content) {
    ByteBuffer note = buffer(20 + (content.limit() + 3 & ~3));
    note.putInt(5).putInt(content.limit()).putInt(type).put("CORE\0\0\0\0".getBytes(UTF_8));
    return note.put(content).clear();
  }

  private static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Override
  public void close() {
    TracingCalls.close(descriptor);
  }
}
