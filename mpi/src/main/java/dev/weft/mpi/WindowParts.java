package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Element;
import java.util.stream.IntStream;

/** What every rank knows of each rank's part of a window, so that it can check an access alone. */
final class WindowParts {
  private static final Element[] ELEMENTS = Element.values();
  private static final int FACTS = 4;

  /** This rank's. */
  final Datatype datatype;

  final long[] sizes;

  /** Whether some rank's part is a {@link PublicCopy}. */
  final boolean anyCopied;

  private final long[] facts;

  /** Collective. */
  @SuppressWarnings("EnumOrdinal") // all ranks run one version of the library
  WindowParts(String call, Communicator comm, Datatype datatype, long count, boolean copied) {
    comm.member.requireOneGroup(call);
    if (datatype.extent() <= 0
        || datatype.trueLowerBound() < 0
        || datatype.map.trueUpperBound() > datatype.extent()) {
      throw refuse(call, "datatype=%s has elements outside its extent", datatype);
    }
    this.datatype = datatype;
    long[] own = {
      MpiBuffer.roomFor(datatype, Arguments.count(call, "count", count)),
      datatype.extent(),
      datatype.element.ordinal(),
      copied ? 1 : 0
    };
    facts = new long[FACTS * comm.size()];
    comm.allgather(MpiBuffer.of(own), MpiBuffer.of(facts));
    sizes = IntStream.range(0, comm.size()).mapToLong(rank -> facts[FACTS * rank]).toArray();
    anyCopied = IntStream.range(0, comm.size()).anyMatch(rank -> facts[FACTS * rank + 3] != 0);
  }

  /** Checks an access of so many items, and gives the displacement in bytes. */
  long place(String call, int target, long displacement, long count, Datatype type) {
    Element theirs = ELEMENTS[(int) facts[FACTS * target + 2]];
    if (theirs != type.element && theirs != Element.BYTE && type.element != Element.BYTE) {
      throw refuse(
          call, "the data has datatype=%s, but the window of rank %d has %s", type, target, theirs);
    }
    long unit = facts[FACTS * target + 1];
    try {
      long place = Math.multiplyExact(displacement, unit);
      if (count == 0
          || (Math.addExact(place, type.map.lowest(count)) >= 0
              && Math.addExact(place, type.map.highest(count)) <= sizes[target])) {
        return place;
      }
    } catch (ArithmeticException _) {
      // Then it fits no window.
    }
    throw refuse(
        call,
        "displacement=%d and count=%d do not fit the window of rank %d, which has count=%d",
        displacement,
        count,
        target,
        sizes[target] / unit);
  }
}
