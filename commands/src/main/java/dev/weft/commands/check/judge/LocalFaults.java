package dev.weft.commands.check.judge;

import dev.weft.commands.check.judge.FaultTally.Side;
import dev.weft.commands.check.record.RankHistory.Argument;
import dev.weft.commands.check.record.RankHistory.Fault;
import dev.weft.commands.check.record.RankState;
import dev.weft.mpi.record.FaultKind;

/** Words the faults that each rank has found by itself. */
record LocalFaults(WorldState world, FaultTally tally) {
  /** What the fault's site and its other site do; the latter is empty where there is none. */
  private record Words(String rule, String deed, String otherDeed) {}

  void find(JobEnd stop) {
    for (RankState rank : world.ranks()) {
      Argument refused = rank.history().refused();
      if (refused != null && !rank.alive() && (stop == JobEnd.FAILED || stop == JobEnd.SUCCEEDED)) {
        String where = refused.position() == 0 ? "" : " as argument " + refused.position();
        String deed = "gets " + refused.kind().describe(refused.value()) + where;
        tally.add("check-bad-argument", 1, new Side(rank, rank.site(), deed), null);
      }
      for (Fault fault : rank.history().faults()) {
        if (!isSuperseded(fault, rank)) {
          Words words = words(fault);
          tally.add(
              words.rule(),
              fault.times(),
              new Side(rank, fault.site(), words.deed()),
              words.otherDeed().isEmpty()
                  ? null
                  : new Side(rank, fault.otherSite(), words.otherDeed()));
        }
      }
    }
  }

  private static boolean isSuperseded(Fault fault, RankState rank) {
    return fault.kind() == FaultKind.RECEIVE_FREED
        && rank.history().faults().stream()
            .anyMatch(
                one -> one.kind() == FaultKind.REQUEST_ABANDONED && one.site() == fault.site());
  }

  private static Words words(Fault fault) {
    return switch (fault.kind()) {
      case BUFFER_IN_USE ->
          new Words("check-buffer-in-use", "writes to the buffer", "is still pending on it");
      case SEND_BUFFER_CHANGED ->
          new Words(
              "check-send-buffer-changed",
              "starts to send the data",
              "completes the send, and the data have changed");
      case TYPE_OVERLAPS ->
          new Words("check-datatype-overlaps", "receives with a datatype", "made it");
      case RECEIVE_FREED -> new Words("check-receive-freed", "starts a request", "frees it");
      case REQUEST_ABANDONED ->
          new Words("check-active-request-freed", "starts a request", "frees it");
      case UNDEFINED_OPERATOR ->
          new Words("check-reduction-operator", "reduces " + fault.first(), "");
      case OUTSIDE_EPOCH ->
          new Words("check-outside-epoch", "has no epoch to its target", "made the window");
      case EPOCH_OPEN ->
          new Words("check-epoch-open", "comes too early", "is in an epoch that has not ended");
      case ACCESS_MISMATCH ->
          new Words(
              "check-access-mismatch",
              "moves %s into %s".formatted(fault.first(), fault.second()),
              "");
    };
  }
}
