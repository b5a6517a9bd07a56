package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Request;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All ranks in a circle: {@code sendrecv} passes to the right, {@code exchange} both ways. */
final class RingKernel extends Kernel {
  private static final int LEFTWARD = 2;

  private final int left = Math.floorMod(team.rank() - 1, team.size());
  private final int right = (team.rank() + 1) % team.size();
  private final MpiBuffer out = outbox();
  private final MpiBuffer fromLeft = inbox(Datatype.BYTE, bytes);
  private final MpiBuffer fromRight;
  private final boolean bothWays;

  RingKernel(Communicator team, long bytes, BufferPlacement memory, boolean bothWays) {
    super(team, bytes, memory);
    this.bothWays = bothWays;
    fromRight = inbox(Datatype.BYTE, bothWays ? bytes : 0);
  }

  @Override
  void once() {
    if (bothWays) {
      List<Request> sends = List.of(team.isend(out, right, TAG), team.isend(out, left, LEFTWARD));
      team.recv(fromLeft, left, TAG);
      team.recv(fromRight, right, LEFTWARD);
      Request.awaitAll(sends);
    } else {
      team.sendrecv(out, right, TAG, fromLeft, left, TAG);
    }
  }

  @Override
  boolean intact() {
    return PayloadPattern.isFrom(read(fromLeft), left)
        && PayloadPattern.isFrom(read(fromRight), right);
  }

  /** The bandwidth counts what one rank sends and receives. */
  @Override
  Map<String, Double> extra(Timing timing) {
    Map<String, Double> extra = new TreeMap<>(timing.acrossRanks());
    extra.put("bandwidth", (bothWays ? 4 : 2) * bytes * 1e3 / timing.slowest());
    return extra;
  }
}
