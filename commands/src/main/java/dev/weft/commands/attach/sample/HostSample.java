package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.result.AttachResult.Host;
import java.util.List;
import java.util.Map;

/** The one report of a host's agent. */
public record HostSample(Host host, double seconds, List<String> tools, List<Part> parts) {
  /**
   * This host's ranks of one launch.
   *
   * @param size of the whole launch; 0 if unknown
   * @param mpi whether they have loaded an MPI
   * @param late the traffic in the later half of the time
   */
  public record Part(
      String launch,
      String program,
      int size,
      boolean mpi,
      List<RankSample> ranks,
      Traffic whole,
      Traffic late) {}

  /**
   * The bytes that were sent and received, by device.
   *
   * @param sockets through the ranks' own
   * @param adapters the whole host's, if a rank has one open
   * @param interfaces the whole host's, if the ranks' sockets do not tell all
   * @param sharedMemory whether the memory that the ranks share has changed
   * @param uncounted the ways that the ranks' data can take unseen
   */
  public record Traffic(
      double seconds,
      Map<String, Long> sockets,
      Map<String, Long> adapters,
      Map<String, Long> interfaces,
      boolean sharedMemory,
      List<String> uncounted) {}
}
