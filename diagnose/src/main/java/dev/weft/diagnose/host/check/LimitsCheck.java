package dev.weft.diagnose.host.check;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.host.DevShm;
import dev.weft.diagnose.host.Limit;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.Privileges;
import dev.weft.diagnose.host.PtraceScope;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds what a host allows a process against what the job's ranks need. */
final class LimitsCheck implements HostCheck {
  /** The usual defaults are 64 KiB and 8 MiB, and a rank registers far more than either. */
  private static final long ENOUGH_LOCKED_MEMORY = 1L << 30;

  /** The segment that Open MPI 5 maps for each rank. Open MPI 4 and UCX take less. */
  private static final long SHARED_PER_RANK = 16L << 20;

  /** A launcher holds a local rank's three pipes and its PMI socket. */
  private static final int FILES_PER_LOCAL_RANK = 4;

  private static final int FILES_OF_ANY_PROCESS = 64;

  @Override
  public List<Detection> inspect(Host host, Facts job) {
    int nodes = Math.max(1, job.nodes().orElse(1));
    int ranks = job.find(RankCount.class).map(RankCount::ranks).orElse(2);
    Load asked = new Load(Math.ceilDiv(ranks, nodes), ranks);
    int cpus = host.find(CpuAndMemory.class).map(CpuAndMemory::cpus).orElse(0);
    Load full = new Load(cpus, (long) cpus * nodes);
    return Stream.of(
            lockedMemory(host, job),
            openFiles(host, job, asked, full),
            sharedMemory(host, asked, full),
            ptrace(host))
        .flatMap(Optional::stream)
        .toList();
  }

  /** How many ranks run on one host, and in all. */
  private record Load(long local, long total) {
    long files(boolean socketPerPeer) {
      return FILES_OF_ANY_PROCESS
          + Math.max(local * FILES_PER_LOCAL_RANK, socketPerPeer ? total - local : 0);
    }

    long sharedBytes() {
      return local > 1 ? local * SHARED_PER_RANK : 0;
    }
  }

  private static Optional<Detection> lockedMemory(Host host, Facts job) {
    boolean rdma =
        !RdmaPathCheck.usable(host).isEmpty()
            || host.find(UcxTransports.class).filter(UcxTransports::offersRdma).isPresent()
            || (HostCheck.pasted(host)
                && RdmaAdapter.on(host).isEmpty()
                && host.all(PciAdapter.class).stream().anyMatch(PciAdapter::fabric));
    boolean exempt = host.find(Privileges.class).filter(Privileges::locksAnyMemory).isPresent();
    return Limit.on(host, Limit.Resource.LOCKED_MEMORY)
        .filter(
            limit ->
                rdma
                    && !exempt
                    && !HostCheck.offTopic(host, job)
                    && limit.isBelow(ENOUGH_LOCKED_MEMORY))
        .map(
            limit -> {
              Detection low = Detection.of("locked-memory-low", limit.source());
              return limit.hard() != null && limit.hard() == Limit.UNLIMITED
                  ? low.fixedBy(
                      Fix.command(
                          "The hard limit allows more: raise the soft one where the ranks start.",
                          "ulimit -l unlimited"))
                  : low;
            });
  }

  private static Optional<Detection> openFiles(Host host, Facts job, Load asked, Load full) {
    // A paste seldom shows the route, and without TCP the peers cost no files.
    boolean tcp =
        job.observed().or(job::predicted).filter(route -> route.medium() == Medium.TCP).isPresent();
    return Limit.on(host, Limit.Resource.OPEN_FILES)
        .flatMap(
            limit -> {
              boolean now = limit.isBelow(asked.files(tcp));
              return now || limit.isBelow(full.files(tcp))
                  ? Optional.of(
                      Detection.of(
                              now ? "open-files-low" : "open-files-low-when-full", limit.source())
                          .with("needed", (now ? asked : full).files(tcp)))
                  : Optional.empty();
            });
  }

  private static Optional<Detection> sharedMemory(Host host, Load asked, Load full) {
    return host.find(DevShm.class)
        .flatMap(
            shm -> {
              if (!shm.writable()) {
                return Optional.of(Detection.of("dev-shm-unusable", shm.source()));
              }
              // A tmpfs without a limit reports a size of zero.
              boolean now = shm.freeBytes() < asked.sharedBytes();
              return shm.totalBytes() > 0 && (now || shm.freeBytes() < full.sharedBytes())
                  ? Optional.of(
                      Detection.of(now ? "dev-shm-small" : "dev-shm-small-when-full", shm.source())
                          .with("needed", ByteSize.format((now ? asked : full).sharedBytes())))
                  : Optional.empty();
            });
  }

  /** At level 1, Ubuntu's default, Open MPI and UCX open themselves to their peers with prctl. */
  private static Optional<Detection> ptrace(Host host) {
    boolean capable = host.find(Privileges.class).filter(Privileges::tracesAnyProcess).isPresent();
    return host.find(PtraceScope.class)
        .filter(scope -> scope.level() > (capable ? 2 : 1))
        .map(
            scope ->
                Detection.of("ptrace-forbids-single-copy", scope.source())
                    .with("level", scope.level()));
  }
}
