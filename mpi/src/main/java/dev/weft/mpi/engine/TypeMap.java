package dev.weft.mpi.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The type map of a datatype: which elements one item has, where, and in which order. Offsets are
 * in bytes. Evenly spaced blocks are kept as one {@link Run}, so a column of any length is small.
 *
 * <p>Sizes that overflow, and maps of more than {@link #MOST_RUNS} runs, throw {@link
 * ArithmeticException}.
 */
public final class TypeMap {
  public static final int MOST_RUNS = 1 << 22;

  /** {@code repeats} blocks of {@code bytes} each, whose starts lie {@code stride} apart. */
  public record Run(Element element, long offset, long bytes, long repeats, long stride) {
    private static Run of(Element element, long offset, long bytes, long repeats, long stride) {
      return repeats == 1 || stride == bytes
          ? new Run(element, offset, Math.multiplyExact(bytes, repeats), 1, 0)
          : new Run(element, offset, bytes, repeats, stride);
    }

    private Run moved(long distance) {
      return new Run(element, Math.addExact(offset, distance), bytes, repeats, stride);
    }

    private long lastOffset() {
      return Math.addExact(offset, Math.multiplyExact(repeats - 1, stride));
    }
  }

  /** Gets blocks as a {@link Run} describes them, and where the first lies in the packed data. */
  public interface Visitor {
    void visit(Element element, long offset, long bytes, long repeats, long stride, long position);
  }

  private static final TypeMap EMPTY = new TypeMap(List.of(), 0, 0, false);

  private final List<Run> runs;

  /** Where each run starts in a packed item. */
  private final long[] positions;

  private final long size;
  private final long lowerBound;
  private final long extent;
  private final long trueLowerBound;
  private final long trueUpperBound;

  /** Whether the bounds were set by {@link #resized}. Such bounds prevail in maps made of it. */
  private final boolean isResized;

  private final Element element;
  private final boolean isMixed;
  private final boolean isDense;
  private final long alignment;

  private TypeMap(List<Run> runs, long lowerBound, long upperBound, boolean isResized) {
    this.runs = runs;
    this.lowerBound = lowerBound;
    this.extent = Math.subtractExact(upperBound, lowerBound);
    this.isResized = isResized;
    positions = new long[runs.size()];
    long total = 0;
    long least = runs.isEmpty() ? 0 : Long.MAX_VALUE;
    long most = runs.isEmpty() ? 0 : Long.MIN_VALUE;
    long widest = 1;
    boolean mixed = false;
    boolean adjacent = true;
    for (int i = 0; i < positions.length; i++) {
      Run run = runs.get(i);
      positions[i] = total;
      adjacent &= run.repeats == 1 && run.offset == runs.getFirst().offset + total;
      mixed |= run.element != runs.getFirst().element;
      total = Math.addExact(total, Math.multiplyExact(run.bytes, run.repeats));
      least = Math.min(least, Math.min(run.offset, run.lastOffset()));
      most = Math.max(most, Math.addExact(Math.max(run.offset, run.lastOffset()), run.bytes));
      widest = Math.max(widest, run.element.bytes(1));
    }
    size = total;
    trueLowerBound = least;
    trueUpperBound = most;
    alignment = widest;
    isMixed = mixed;
    element = mixed || runs.isEmpty() ? Element.BYTE : runs.getFirst().element;
    isDense = adjacent && extent == size;
  }

  public static TypeMap of(Element element) {
    long bytes = element.bytes(1);
    return new TypeMap(List.of(new Run(element, 0, bytes, 1, 0)), 0, bytes, false);
  }

  /** So many items that follow each other. */
  public TypeMap repeated(long count) {
    return repeated(count, extent);
  }

  /** So many items, whose starts lie {@code stride} bytes apart. */
  public TypeMap repeated(long count, long stride) {
    if (count == 0 || (runs.isEmpty() && extent == 0)) {
      return EMPTY;
    }
    long last = Math.multiplyExact(count - 1, stride);
    List<Run> all = new ArrayList<>();
    Run only = runs.size() == 1 ? runs.getFirst() : null;
    if (only != null && only.repeats == 1) {
      all.add(Run.of(only.element, only.offset, only.bytes, count, stride));
    } else if (only != null && only.stride * only.repeats == stride) {
      all.add(
          Run.of(
              only.element,
              only.offset,
              only.bytes,
              Math.multiplyExact(only.repeats, count),
              only.stride));
    } else if (!runs.isEmpty()) {
      requireRoom(Math.multiplyExact(count, runs.size()));
      for (long i = 0; i < count; i++) {
        append(all, i * stride);
      }
    }
    return new TypeMap(
        all,
        Math.addExact(lowerBound, Math.min(0, last)),
        Math.addExact(lowerBound + extent, Math.max(0, last)),
        isResized);
  }

  /** The parts in their order, each at its offset. */
  public static TypeMap joined(List<TypeMap> parts, long[] offsets) {
    boolean anyResized = parts.stream().anyMatch(part -> part.isResized);
    List<Run> all = new ArrayList<>();
    long lower = Long.MAX_VALUE;
    long upper = Long.MIN_VALUE;
    for (int i = 0; i < offsets.length; i++) {
      TypeMap part = parts.get(i);
      requireRoom((long) all.size() + part.runs.size());
      part.append(all, offsets[i]);
      if (anyResized ? part.isResized : part.size > 0) {
        lower = Math.min(lower, Math.addExact(offsets[i], part.lowerBound));
        upper = Math.max(upper, Math.addExact(offsets[i], part.lowerBound + part.extent));
      }
    }
    return lower == Long.MAX_VALUE ? EMPTY : new TypeMap(all, lower, upper, anyResized);
  }

  public TypeMap resized(long lowerBound, long extent) {
    return new TypeMap(runs, lowerBound, Math.addExact(lowerBound, extent), true);
  }

  /** As the item of a C array of that size: unlike {@link #resized}, it binds no larger map. */
  public TypeMap sized(long bytes) {
    return new TypeMap(runs, 0, bytes, false);
  }

  /** With the extent rounded up as C pads a struct. */
  public TypeMap padded() {
    long padded = Math.ceilDiv(extent, alignment) * alignment;
    return isResized ? this : new TypeMap(runs, lowerBound, lowerBound + padded, false);
  }

  private static void requireRoom(long runs) {
    if (runs > MOST_RUNS) {
      throw new ArithmeticException(
          "it has more than "
              + MOST_RUNS
              + " separate blocks; give the count to the buffer instead");
    }
  }

  private void append(List<Run> all, long distance) {
    for (Run own : runs) {
      Run run = own.moved(distance);
      Run last = all.isEmpty() ? null : all.getLast();
      if (last != null
          && last.element == run.element
          && last.repeats == 1
          && run.repeats == 1
          && last.offset + last.bytes == run.offset) {
        all.set(all.size() - 1, Run.of(run.element, last.offset, last.bytes + run.bytes, 1, 0));
      } else {
        all.add(run);
      }
    }
  }

  /** Visits, in order, what lies in {@code bytes} of packed items from position {@code from} on. */
  public void visit(long from, long bytes, Visitor visitor) {
    if (bytes == 0) {
      return;
    }
    if (isDense && !isMixed) {
      visitor.visit(element, trueLowerBound + from, bytes, 1, 0, 0);
      return;
    }
    long item = from / size * extent;
    int found = Arrays.binarySearch(positions, from % size);
    int index = found >= 0 ? found : -found - 2;
    long skipped = from % size - positions[index];
    for (long done = 0; done < bytes; ) {
      Run run = runs.get(index);
      long block = skipped == 0 ? 0 : skipped / run.bytes;
      long within = skipped - block * run.bytes;
      long offset = item + run.offset + block * run.stride + within;
      long length = Math.min(run.bytes - within, bytes - done);
      long repeats =
          length < run.bytes || run.repeats == 1
              ? 1
              : Math.min(run.repeats - block, (bytes - done) / run.bytes);
      visitor.visit(run.element, offset, length, repeats, run.stride, done);
      done += length * repeats;
      skipped += length * repeats;
      if (skipped == run.bytes * run.repeats) {
        skipped = 0;
        if (++index == positions.length) {
          index = 0;
          item += extent;
        }
      }
    }
  }

  /** Whether no block starts before the end of an earlier one, in this item or the one before. */
  public boolean isAscending() {
    long end = 0;
    for (Run run : runs) {
      if (run.offset < end || (run.repeats > 1 && run.stride < run.bytes)) {
        return false;
      }
      end = run.lastOffset() + run.bytes;
    }
    return end <= trueLowerBound + extent;
  }

  /** Of an ascending map that repeats for ever: how many of its bytes lie before {@code offset}. */
  public long bytesBefore(long offset) {
    if (size == 0 || offset <= trueLowerBound) {
      return 0;
    }
    long items = (offset - trueLowerBound) / extent;
    long bytes = items * size;
    for (Run run : runs) {
      long reach = Math.max(0, offset - items * extent - run.offset);
      long whole = run.repeats == 1 ? 0 : Math.min(run.repeats - 1, reach / run.stride);
      bytes += whole * run.bytes + Math.min(run.bytes, reach - whole * run.stride);
    }
    return bytes;
  }

  public List<Run> runs() {
    return Collections.unmodifiableList(runs);
  }

  /** The bytes of data in one item. */
  public long size() {
    return size;
  }

  public long lowerBound() {
    return lowerBound;
  }

  public long extent() {
    return extent;
  }

  public long trueLowerBound() {
    return trueLowerBound;
  }

  public long trueUpperBound() {
    return trueUpperBound;
  }

  /** The offset of the lowest byte of so many items, which is more than none. */
  public long lowest(long count) {
    return Math.addExact(trueLowerBound, Math.min(0, Math.multiplyExact(count - 1, extent)));
  }

  /** The offset that follows their highest byte. */
  public long highest(long count) {
    return Math.addExact(trueUpperBound, Math.max(0, Math.multiplyExact(count - 1, extent)));
  }

  /** The type of all elements. Mixed ones travel as bytes. */
  public Element element() {
    return element;
  }

  public boolean isMixed() {
    return isMixed;
  }

  /** Whether items lie in memory just as they are packed. */
  public boolean isDense() {
    return isDense;
  }

  /** The size of the widest element. */
  public long alignment() {
    return alignment;
  }
}
