package dev.weft.ranks.program;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.ranks.record.RankRecord;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;

/**
 * Takes the place of a shell whose program has ended, and reports that program's peak memory. The
 * kernel keeps the account of a process's children across exec, so nothing has to watch the
 * program.
 */
public final class PeakMemory {
  /** The {@code bytes} that the largest of the program's processes held at most. */
  public static final String KIND = "programPeak";

  private static final int RUSAGE_CHILDREN = -1;

  /** In struct rusage: two times of two longs each, ru_maxrss in KiB, and thirteen more. */
  private static final int MAXRSS = 4;

  private static final int LONGS = 18;

  private PeakMemory() {}

  @SuppressWarnings("restricted")
  public static void main(String[] arguments) throws Throwable {
    Linker linker = Linker.nativeLinker();
    MemorySegment usage = Arena.global().allocate(JAVA_LONG, LONGS);
    linker
        .downcallHandle(
            linker.defaultLookup().findOrThrow("getrusage"),
            FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS))
        .invoke(RUSAGE_CHILDREN, usage);
    RankRecord.of(KIND).with("bytes", usage.getAtIndex(JAVA_LONG, MAXRSS) << 10).print();
  }
}
