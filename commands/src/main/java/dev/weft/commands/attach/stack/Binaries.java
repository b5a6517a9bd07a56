package dev.weft.commands.attach.stack;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The program and the libraries of a process, as far as its stacks point into them. */
final class Binaries {
  private static final int ELF_MAGIC = 0x464c457f;
  private static final int ELF_TYPE = 16;
  private static final int SEGMENTS_START = 32;
  private static final int SEGMENT_COUNT = 56;
  private static final int SEGMENT_BYTES = 56;
  private static final int SEGMENT_ALIGNMENT = 48;
  private static final short NOT_RELOCATED = 2;
  private static final int PAGE = 4096;
  private static final String KERNELS = "[vdso]";

  /**
   * One ELF file in memory.
   *
   * @param file by which another process opens it; empty for the kernel's
   * @param head what a core dump keeps of it, to identify it
   */
  record Binary(String file, List<MemoryMapping> mappings, ByteBuffer head) {
    /** What its addresses in memory exceed those in the file by. */
    long bias() {
      return head.getShort(ELF_TYPE) == NOT_RELOCATED ? 0 : mappings.getFirst().start();
    }
  }

  private final Path process;
  private final ProcessMemory memory;
  private final List<MemoryMapping> mappings;
  private final TreeMap<Long, MemoryMapping> code = new TreeMap<>();
  private final Map<String, Optional<Binary>> used = new HashMap<>();

  Binaries(
      Path process, ProcessMemory memory, List<MemoryMapping> mappings, List<ThreadImage> threads) {
    this.process = process;
    this.memory = memory;
    this.mappings = mappings;
    for (MemoryMapping mapping : mappings) {
      if (mapping.access().contains("x") && !mapping.path().isEmpty()) {
        code.put(mapping.start(), mapping);
      }
    }
    for (ThreadImage thread : threads) {
      for (long register : thread.registers) {
        include(register);
      }
      for (int i = 0; i < thread.stack.limit(); i += Long.BYTES) {
        include(thread.stack.getLong(i));
      }
    }
  }

  /** Adds the binary whose code that is, if any. */
  void include(long address) {
    var _ = at(address);
  }

  /** In the order of their addresses, which eu-stack relies on. */
  Collection<Binary> all() {
    return used.values().stream()
        .flatMap(Optional::stream)
        .sorted(Comparator.comparingLong(binary -> binary.mappings.getFirst().start()))
        .toList();
  }

  /** The frame that an unwinder has found. A return address lies just behind its call. */
  StackFrame frame(long address, String function, boolean innermost) {
    return at(address)
        .map(
            binary ->
                new StackFrame(
                    function,
                    binary.mappings.getFirst().fileName(),
                    binary.file,
                    address - binary.bias() - (innermost ? 0 : 1),
                    0))
        .orElse(
            new StackFrame(
                function, codeAt(address).map(MemoryMapping::fileName).orElse(""), "", address, 0));
  }

  private Optional<Binary> at(long address) {
    return codeAt(address).flatMap(mapping -> used.computeIfAbsent(mapping.path(), this::read));
  }

  private Optional<MemoryMapping> codeAt(long address) {
    return Optional.ofNullable(code.floorEntry(address))
        .map(Map.Entry::getValue)
        .filter(below -> address < below.end());
  }

  private Optional<Binary> read(String path) {
    List<MemoryMapping> parts = mappings.stream().filter(one -> one.path().equals(path)).toList();
    MemoryMapping first = parts.getFirst();
    boolean kernels = path.equals(KERNELS);
    try {
      ByteBuffer head = memory.read(first.start(), kernels ? (int) first.size() : PAGE);
      return head.getInt(0) == ELF_MAGIC
          ? Optional.of(new Binary(kernels ? "" : reachable(path), parts, alignedToPages(head)))
          : Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /**
   * eu-stack rounds a library's end up to its alignment, and loses one that then meets the next.
   */
  private static ByteBuffer alignedToPages(ByteBuffer head) {
    long at = head.getLong(SEGMENTS_START);
    for (int i = 0; i < head.getChar(SEGMENT_COUNT) && at > 0 && at <= PAGE - SEGMENT_BYTES; i++) {
      int field = (int) at + SEGMENT_ALIGNMENT;
      head.putLong(field, Math.min(PAGE, head.getLong(field)));
      at += SEGMENT_BYTES;
    }
    return head;
  }

  /** The rank may run in a container, and its program may have been rebuilt since it started. */
  private String reachable(String path) throws IOException {
    Path program = process.resolve("exe");
    if (path.endsWith(" (deleted)") && Files.readSymbolicLink(program).toString().equals(path)) {
      return program.toString();
    }
    Path its = Path.of(process + "/root" + path);
    boolean shared = Files.exists(Path.of(path)) && Files.isSameFile(its, Path.of(path));
    return shared ? path : its.toString();
  }
}
