package dev.weft.commands.attach.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was seen of a running job; the JSON field {@code attach}.
 *
 * @param seconds how long it was sampled
 * @param tools those that read the stacks
 * @param launches one for each mpirun or srun that the job runs at present
 */
public record AttachResult(
    double seconds, List<String> tools, List<Host> hosts, List<Launch> launches) {
  /**
   * The memory that holds a host's ranks.
   *
   * @param usedMiB without the cache of files
   * @param limited whether the figures are those of a control group, and not the machine's
   */
  public record Host(String name, double usedMiB, double limitMiB, boolean limited) {}

  /**
   * The ranks of one launcher.
   *
   * @param size how many it has started
   * @param mpiShare of all samples; null if there are none
   * @param uncounted the ways that its data can take unseen
   * @param groups the odd ones first
   */
  public record Launch(
      String name,
      String program,
      int size,
      @Nullable Double mpiShare,
      boolean sharedMemoryChanged,
      List<String> uncounted,
      List<Network> networks,
      List<Group> groups,
      List<Rank> ranks) {}

  /**
   * The bytes that were sent and received through a device, summed over the hosts.
   *
   * @param shared whether the counter is the whole host's, which other jobs move too
   */
  public record Network(String device, boolean shared, long bytes) {}

  /**
   * Ranks that do the same in the same place.
   *
   * @param call the MPI call, or else the system's function that they wait in; may be empty
   * @param stack the program's frames where they were seen most often, the innermost first
   */
  public record Group(
      List<Integer> ranks,
      List<String> hosts,
      Activity activity,
      String call,
      List<Source> stack) {}

  /** A frame. Without a line, the file is a binary. */
  public record Source(String function, String file, @Nullable Long line) {}

  /** One rank. */
  public record Rank(
      int rank,
      String host,
      int pid,
      Activity activity,
      int samples,
      int mpiSamples,
      Usage usage) {}

  /**
   * What a rank used while it was sampled.
   *
   * @param cpu in cores, over all its threads
   * @param coreWait the same, of the time that it was ready to run while others had the cores
   * @param cpus those that it may use: {@code 0-3,8}
   * @param majorFaults pages that had to come from a disk
   * @param socketBytes sent and received through its TCP sockets
   */
  public record Usage(
      double cpu,
      double coreWait,
      String cpus,
      double residentMiB,
      double swapMiB,
      long majorFaults,
      long socketBytes) {}
}
