package dev.weft.commands.shared.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The circumstances of a run, besides the stack and the transport that its report names.
 *
 * @param started in ISO 8601, UTC
 * @param engine {@code native} or {@code builtin}
 * @param settings the MPI's variables in force, from whatever source
 * @param flags the user's options for the launcher
 * @param hosts as the launch with the most ranks found them
 * @param complete false where the run was interrupted, or a launch failed
 */
public record RunContext(
    String started,
    String engine,
    Map<String, String> settings,
    List<String> flags,
    List<HostState> hosts,
    boolean complete) {

  /**
   * One host of a launch.
   *
   * @param cpus how many its ranks may use between them
   * @param bindings the CPUs that each of its ranks may use: {@code 0}, {@code 0-15}
   * @param load the kernel's average over the minute before the launch
   * @param memory in MiB: the machine's, or the job's limit where that is lower
   * @param triad null unless {@code stream} ran on it
   */
  public record HostState(
      String name,
      int ranks,
      int cpus,
      List<String> bindings,
      double load,
      double memory,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Triad triad) {
    public HostState(
        String name, int ranks, int cpus, List<String> bindings, double load, double memory) {
      this(name, ranks, cpus, bindings, load, memory, null);
    }

    public HostState with(Triad measured) {
      return new HostState(name, ranks, cpus, bindings, load, memory, measured);
    }
  }

  /**
   * A host's best pass of STREAM's triad.
   *
   * @param bandwidth in MB/s
   * @param busy whether a thread had to wait for a core
   */
  public record Triad(double bandwidth, int threads, boolean busy) {}
}
