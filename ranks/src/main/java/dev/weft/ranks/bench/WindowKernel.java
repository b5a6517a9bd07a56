package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.util.Map;

/** Many messages in flight at once, between each rank of one half of a team and its opposite. */
final class WindowKernel extends Kernel {
  private static final int WIDEST = 64;
  private static final int WIDENING = 4;
  private static final int REPLY_TAG = 2;

  /** Who sends. Where only one half does, the other replies with a byte after each window. */
  enum Flow {
    FORWARD,
    BACKWARD,
    BOTH
  }

  private final int pairs = team.size() / 2;
  private final int peer = (team.rank() + pairs) % team.size();
  private final MpiBuffer out = outbox();
  private final MpiBuffer in = inbox(Datatype.BYTE, bytes);
  private final MpiBuffer reply = allocate(Datatype.BYTE, 1);
  private final Request[] requests = new Request[2 * WIDEST];
  private final boolean sends;
  private final boolean receives;

  /** What one message adds to the figure, if it takes a nanosecond. */
  private final double worth;

  private int width = WIDEST;
  private long messages;

  private WindowKernel(
      Communicator team, long bytes, BufferPlacement memory, Flow flow, double worth) {
    super(team, bytes, memory);
    sends = flow == Flow.BOTH || (flow == Flow.FORWARD) == (team.rank() < pairs);
    receives = flow == Flow.BOTH || !sends;
    this.worth = flow == Flow.BOTH ? 2 * worth : worth;
  }

  /** In MB/s. */
  static WindowKernel bandwidth(Communicator pair, long bytes, BufferPlacement memory, Flow flow) {
    return new WindowKernel(pair, bytes, memory, flow, bytes * 1e3);
  }

  /** In messages a second, of all pairs together. */
  static WindowKernel messageRate(Communicator team, long bytes, BufferPlacement memory) {
    return new WindowKernel(team, bytes, memory, Flow.FORWARD, 1e9);
  }

  @Override
  void once() {
    int started = 0;
    for (int i = 0; receives && i < width; i++) {
      requests[started++] = team.irecv(in, peer, TAG);
    }
    for (int i = 0; sends && i < width; i++) {
      requests[started++] = team.isend(out, peer, TAG);
    }
    for (int i = 0; i < started; i++) {
      requests[i].await();
    }
    messages += sends && receives ? 2 * width : width;
    if (!sends) {
      team.send(reply, peer, REPLY_TAG);
    } else if (!receives) {
      team.recv(reply, peer, REPLY_TAG);
    }
  }

  /** A full window of 4 MiB takes 20 s at 100 Mbit/s, where a narrow one fills the link as well. */
  @Override
  void fitInto(long nanos) {
    width = 1;
    // The first message may open a connection.
    once();
    while (width < WIDEST && hasTimeToWiden(nanos)) {
      width *= WIDENING;
    }
  }

  /** One slow window may only have waited for a core. */
  private boolean hasTimeToWiden(long nanos) {
    for (int tries = 0; tries < 2; tries++) {
      if (WIDENING * team.allreduce(time(1), Op.MAX) <= nanos) {
        return true;
      }
    }
    return false;
  }

  /** The bytes that this rank has sent and received so far. */
  long moved() {
    return messages * bytes;
  }

  @Override
  boolean intact() {
    return !receives || PayloadPattern.isFrom(read(in), peer);
  }

  @Override
  double value(double nanos) {
    return worth * width * pairs / nanos;
  }

  @Override
  Map<String, Double> extra(Timing timing) {
    return Map.of("window", (double) width);
  }
}
