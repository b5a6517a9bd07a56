package dev.weft.mpi.libmpi;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.engine.Transfer;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/**
 * A neighborhood collective, as messages. So it has the safeguards of a receive, and pairs the two
 * edges to one neighbor as the standard says, which several libraries do not.
 */
final class NeighborExchange implements Transfer {
  private record Receive(Transfer transfer, int source, long bytes) {}

  private final String call;
  private final List<Receive> receives = new ArrayList<>();
  private final List<Transfer> sends = new ArrayList<>();

  /** No other message travels on {@code context}. */
  NeighborExchange(Context context, Collective c) {
    call = c.call;
    for (int turn = 0; turn < c.neighborhood.sources.length; turn++) {
      int share = c.neighborhood.shareReceivedAt(turn);
      int source = c.neighborhood.sources[share];
      if (source != Mpi.PROC_NULL) {
        int count = c.received.counts[share];
        Transfer transfer =
            context.irecv(share(c.into, c.received, share, c.type), count, c.type, source, 0);
        receives.add(new Receive(transfer, source, c.type.bytes(count)));
      }
    }
    for (int share = 0; share < c.neighborhood.destinations.length; share++) {
      int destination = c.neighborhood.destinations[share];
      if (destination != Mpi.PROC_NULL) {
        sends.add(
            context.isend(
                share(c.data, c.sent, share, c.type),
                c.sent.counts[share],
                c.type,
                destination,
                0,
                false));
      }
    }
  }

  private static MemorySegment share(MemorySegment memory, Shares shares, int share, Element type) {
    return shares.counts[share] == 0
        ? memory
        : memory.asSlice(type.bytes(shares.displacements[share]));
  }

  @Override
  public boolean test() {
    return receives.stream().allMatch(receive -> receive.transfer.test())
        && sends.stream().allMatch(Transfer::test);
  }

  @Override
  public void await() {
    receives.forEach(receive -> receive.transfer.await());
    sends.forEach(Transfer::await);
  }

  @Override
  public Envelope outcome() {
    sends.forEach(Transfer::outcome);
    for (Receive receive : receives) {
      Envelope message = receive.transfer.outcome();
      if (message.truncated || message.bytes != receive.bytes) {
        throw new MpiException(
            "%s: the ranks disagree on the count: rank %d sent %s than %d bytes"
                .formatted(
                    call, receive.source, message.truncated ? "more" : "less", receive.bytes));
      }
    }
    return NOTHING.outcome();
  }
}
