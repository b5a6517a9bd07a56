package dev.weft.commands.shared.record;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.util.Objects.checkIndex;

import dev.weft.mpi.record.RecordLayout;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.Purpose;
import dev.weft.mpi.record.RecordLayout.Site;
import dev.weft.mpi.record.RecordLayout.Text;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A record, which its rank may be writing meanwhile. A faulty program may have written anything
 * there, and then a method throws {@link IndexOutOfBoundsException}.
 */
public record RecordBytes(MemorySegment memory) {
  /** Whether the rank has finished making it, in the layout that this weft reads. */
  public boolean isReady(Purpose purpose) {
    return memory.byteSize() >= purpose.bytes(0)
        && word(Header.MAGIC) == RecordLayout.MAGIC
        && integer(Header.VERSION) == RecordLayout.VERSION
        && memory.byteSize() == purpose.bytes(size());
  }

  public int pid() {
    return integer(Header.PID);
  }

  public int size() {
    return integer(Header.SIZE);
  }

  public int rank() {
    return checkIndex(integer(Header.RANK), size());
  }

  /** Takes a flag of {@link Header}. */
  public boolean has(int flag) {
    return (integer(Header.FLAGS) & flag) != 0;
  }

  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  public Phase phase() {
    return Phase.values()[integer(Header.PHASE)];
  }

  /** That of each site. */
  public List<RawCallSite> places() {
    Map<Integer, String> names = new HashMap<>();
    return IntStream.range(0, checkIndex(integer(Header.SITES), Site.MOST + 1))
        .mapToLong(Site::at)
        .mapToObj(
            at ->
                new RawCallSite(
                    names.computeIfAbsent(integer(at + Site.CALL), this::name),
                    names.computeIfAbsent(integer(at + Site.FILE), this::name),
                    names.computeIfAbsent(integer(at + Site.FUNCTION), this::name),
                    word(at + Site.ADDRESS),
                    Math.max(0, integer(at + Site.LINE)),
                    has(Header.JAVA)))
        .toList();
  }

  /** Empty unless a name starts there, so that all together are no longer than the text. */
  private String name(int start) {
    MemorySegment text = memory.asSlice(Text.at(0), Text.MOST);
    return start != 0 && text.get(JAVA_BYTE, start - 1L) == 0 ? text.getString(start) : "";
  }

  public long word(long at) {
    return memory.get(JAVA_LONG, at);
  }

  public int integer(long at) {
    return memory.get(JAVA_INT, at);
  }

  public int small(long at) {
    return Short.toUnsignedInt(memory.get(JAVA_SHORT, at));
  }
}
