package dev.weft.commands.check.record;

import static java.util.Objects.checkIndex;

import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.mpi.record.BadArgument;
import dev.weft.mpi.record.BasicType;
import dev.weft.mpi.record.CheckLayout;
import dev.weft.mpi.record.CheckLayout.Access;
import dev.weft.mpi.record.CheckLayout.Event;
import dev.weft.mpi.record.CheckLayout.Exposure;
import dev.weft.mpi.record.CheckLayout.Fault;
import dev.weft.mpi.record.CheckLayout.Flow;
import dev.weft.mpi.record.CheckLayout.Progress;
import dev.weft.mpi.record.FaultKind;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a record that has so many sites. */
record HistoryReader(RecordBytes bytes, int sites) {
  private static final List<BasicType> BASICS = List.of(BasicType.values());

  RankHistory read(boolean withLog) {
    int faults = checkIndex(bytes.integer(Progress.at(Progress.FAULTS)), Fault.MOST + 1);
    return new RankHistory(
        LongStream.range(0, Flow.MOST)
            .map(Flow::at)
            .filter(at -> bytes.word(at + Flow.MESSAGES) != 0)
            .mapToObj(this::flow)
            .toList(),
        withLog ? ring(Progress.EVENTS, Event.MOST).mapToObj(this::event).toList() : List.of(),
        LongStream.range(0, faults).map(Fault::at).mapToObj(this::fault).toList(),
        ring(Progress.EXPOSURES, Exposure.MOST).map(Exposure::at).mapToObj(this::exposure).toList(),
        ring(Progress.ACCESSES, Access.MOST).map(Access::at).mapToObj(this::access).toList(),
        LongStream.range(0, Access.MOST)
            .map(Access::furthest)
            .filter(at -> bytes.word(at + Access.WINDOW) != 0)
            .mapToObj(this::access)
            .toList(),
        refused());
  }

  DataSignature payload(long at) {
    return new DataSignature(
        bytes.word(at + CheckLayout.Payload.SIZE),
        BASICS.get(bytes.integer(at + CheckLayout.Payload.BASIC)),
        bytes.integer(at + CheckLayout.Payload.HASH));
  }

  /** Without the oldest row, which a rank may have been writing over when it was killed. */
  private LongStream ring(int counter, int length) {
    long all = Math.max(0, bytes.word(Progress.at(counter)));
    return LongStream.range(Math.max(0, all - length + 1), all);
  }

  private int site(long at) {
    return checkIndex(bytes.small(at), sites);
  }

  private RankHistory.Flow flow(long at) {
    return new RankHistory.Flow(
        bytes.small(at + Flow.KIND),
        bytes.word(at + Flow.COMM),
        bytes.integer(at + Flow.PEER),
        bytes.integer(at + Flow.TAG),
        site(at + Flow.SITE),
        BASICS.get(bytes.integer(at + Flow.BASIC)),
        bytes.word(at + Flow.MESSAGES),
        bytes.word(at + Flow.CHECKSUM));
  }

  private RankHistory.Event event(long number) {
    long at = Event.at(number);
    return new RankHistory.Event(
        number,
        bytes.small(at + Event.KIND),
        bytes.word(at + Event.COMM),
        bytes.integer(at + Event.PEER),
        bytes.integer(at + Event.TAG),
        site(at + Event.SITE),
        payload(at + Event.PAYLOAD),
        bytes.word(at + Event.BLOCKS),
        bytes.integer(at + Event.RECEIVED) != 0);
  }

  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  private RankHistory.Fault fault(long at) {
    return new RankHistory.Fault(
        FaultKind.values()[bytes.integer(at + Fault.KIND)],
        site(at + Fault.SITE),
        site(at + Fault.OTHER_SITE),
        bytes.word(at + Fault.TIMES),
        payload(at + Fault.FIRST),
        payload(at + Fault.SECOND));
  }

  private RankHistory.Exposure exposure(long at) {
    return new RankHistory.Exposure(
        bytes.word(at + Exposure.WINDOW),
        bytes.word(at + Exposure.SIZE),
        bytes.word(at + Exposure.UNIT),
        checkIndex(bytes.integer(at + Exposure.SITE), sites));
  }

  private RankHistory.Access access(long at) {
    return new RankHistory.Access(
        bytes.word(at + Access.WINDOW),
        bytes.integer(at + Access.TARGET),
        bytes.word(at + Access.DISPLACEMENT),
        bytes.word(at + Access.START),
        bytes.word(at + Access.END),
        bytes.word(at + Access.SOLID_END),
        bytes.integer(at + Access.FENCE),
        bytes.integer(at + Access.SYNCS),
        site(at + Access.SITE),
        bytes.small(at + Access.FLAGS));
  }

  @SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
  private RankHistory.@Nullable Argument refused() {
    BadArgument kind = BadArgument.values()[bytes.integer(Progress.at(Progress.BAD_KIND))];
    return kind == BadArgument.NONE
        ? null
        : new RankHistory.Argument(
            kind,
            bytes.integer(Progress.at(Progress.BAD_POSITION)),
            bytes.word(Progress.at(Progress.BAD_VALUE)));
  }
}
