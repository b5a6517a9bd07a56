package dev.weft.commands.check.record;

import dev.weft.mpi.record.BadArgument;
import dev.weft.mpi.record.BasicType;
import dev.weft.mpi.record.CheckLayout;
import dev.weft.mpi.record.FaultKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a rank has done so far. {@link CheckLayout} explains the rows.
 *
 * @param log the oldest first; empty until the rank has ended
 * @param accesses its last one-sided calls
 * @param furthest the one-sided calls of the whole run that reached furthest
 * @param refused an argument of its present call that MPI should refuse
 */
public record RankHistory(
    List<Flow> flows,
    List<Event> log,
    List<Fault> faults,
    List<Exposure> exposures,
    List<Access> accesses,
    List<Access> furthest,
    @Nullable Argument refused) {

  public record Flow(
      int kind,
      long comm,
      int peer,
      int tag,
      int site,
      BasicType basic,
      long messages,
      long checksum) {}

  public record Event(
      long number,
      int kind,
      long comm,
      int peer,
      int tag,
      int site,
      DataSignature payload,
      long blocks,
      boolean received) {}

  public record Fault(
      FaultKind kind,
      int site,
      int otherSite,
      long times,
      DataSignature first,
      DataSignature second) {}

  public record Exposure(long window, long size, long unit, int site) {}

  public record Access(
      long window,
      int target,
      long displacement,
      long start,
      long end,
      long solidEnd,
      int fence,
      int syncs,
      int site,
      int flags) {}

  /** Its position counts from 1, and is 0 where no single argument is at fault. */
  public record Argument(BadArgument kind, int position, long value) {}
}
