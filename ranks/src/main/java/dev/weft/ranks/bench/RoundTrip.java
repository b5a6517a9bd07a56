package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;

/** A blocking ping-pong between two ranks. Latency is half of its time. */
class RoundTrip extends Kernel {
  private final boolean leads = team.rank() == 0;
  private final int peer = 1 - team.rank();
  private final MpiBuffer out = outbox();
  private final MpiBuffer in = inbox(Datatype.BYTE, bytes);

  RoundTrip(Communicator pair, long bytes, BufferPlacement memory) {
    super(pair, bytes, memory);
  }

  @Override
  final void once() {
    if (leads) {
      team.send(out, peer, TAG);
      team.recv(in, peer, TAG);
    } else {
      team.recv(in, peer, TAG);
      team.send(out, peer, TAG);
    }
  }

  @Override
  final boolean intact() {
    return PayloadPattern.isFrom(read(in), peer);
  }

  @Override
  final double value(double nanos) {
    return nanos / 2e3;
  }
}
