package dev.weft.cluster.job;

import dev.weft.cluster.site.HostList;
import dev.weft.diagnose.settings.LaunchLine;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Via;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user says to any command that starts ranks. Null leaves a choice to weft.
 *
 * @param hosts empty for the scheduler's allocation, or else this host
 * @param mpi the launcher of the MPI to use
 * @param srun whether Slurm starts the ranks, and not the MPI's own launcher
 * @param given null unless the user's own launch line starts the program
 */
public record LaunchOptions(
    @Nullable Integer ranks,
    HostList hosts,
    @Nullable String mpi,
    @Nullable EngineChoice engine,
    boolean srun,
    @Nullable Via via,
    TypedSettings with,
    @Nullable Duration timeout,
    @Nullable Given given) {
  /** The user's own launch line, and what is known of where it puts the ranks. */
  public record Given(LaunchLine line, JobLayout layout) {}

  public LaunchOptions(
      @Nullable Integer ranks,
      HostList hosts,
      @Nullable String mpi,
      @Nullable EngineChoice engine,
      boolean srun,
      @Nullable Via via,
      TypedSettings with,
      @Nullable Duration timeout) {
    this(ranks, hosts, mpi, engine, srun, via, with, timeout, null);
  }

  public Optional<LaunchLine> line() {
    return Optional.ofNullable(given).map(Given::line);
  }

  public LaunchOptions withLine(Given other) {
    return new LaunchOptions(ranks, hosts, mpi, engine, srun, via, with, timeout, other);
  }

  public LaunchOptions withRanks(int other) {
    return new LaunchOptions(other, hosts, mpi, engine, srun, via, with, timeout, given);
  }

  /** With these settings in place of both {@code via} and {@code with}. */
  public LaunchOptions withSettings(TypedSettings all) {
    return new LaunchOptions(ranks, hosts, mpi, engine, srun, null, all, timeout, given);
  }

  public LaunchOptions withTimeout(Duration other) {
    return new LaunchOptions(ranks, hosts, mpi, engine, srun, via, with, other, given);
  }
}
