package dev.weft.ranks.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostStatisticsTest {
  @TempDir Path root;

  private void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text + "\n");
  }

  private void cache(int cpu, int index, String type, int level, String size, String sharers)
      throws IOException {
    String folder = "sys/devices/system/cpu/cpu%d/cache/index%d/".formatted(cpu, index);
    write(folder + "type", type);
    write(folder + "level", Integer.toString(level));
    write(folder + "size", size);
    write(folder + "shared_cpu_list", sharers);
  }

  @Test
  void countsASharedCacheOnce() throws IOException {
    for (int cpu = 0; cpu < 4; cpu++) {
      cache(cpu, 0, "Data", 1, "32K", Integer.toString(cpu));
      cache(cpu, 1, "Instruction", 1, "64K", Integer.toString(cpu));
      cache(cpu, 2, "Unified", 3, "16384K", cpu < 2 ? "0-1" : "2-3");
    }
    assertThat(new HostStatistics(root).caches()).isEqualTo((4 * 32 + 2 * 16384) << 10);
  }

  @Test
  void aJobsLimitFurtherUpLowersTheMemory() throws IOException {
    write("proc/meminfo", "MemTotal:  4096 kB\nMemAvailable:  3072 kB");
    assertThat(new HostStatistics(root).memory()).isEqualTo(4 << 20);
    assertThat(new HostStatistics(root).freeMemory()).isEqualTo(3 << 20);

    write("proc/self/cgroup", "0::/slurm/job_7/task_0");
    write("sys/fs/cgroup/slurm/job_7/task_0/memory.max", "max");
    write("sys/fs/cgroup/slurm/job_7/memory.max", "2097152");
    assertThat(new HostStatistics(root).freeMemory()).isEqualTo(2 << 20);

    write("proc/self/cgroup", "4:memory:/job\n3:cpuset:/job");
    write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1048576");
    assertThat(new HostStatistics(root).memory()).isEqualTo(1 << 20);
  }

  @Test
  void aFootprintLeavesOutTheFilesOfTheJdk() {
    List<String> smaps =
        List.of(
            "7f00-7f10 r-xp 00000000 08:01 11 /opt/jdk/lib/server/libjvm.so",
            "Rss:                 900 kB",
            "af00-af10 r-xp 00000000 08:01 12 /opt/mpi/lib/libmpi.so",
            "Rss:                  40 kB",
            "Pss:                  20 kB",
            "Pss_Dirty:             4 kB",
            "bf00-bf10 rw-p 00000000 00:00 0",
            "Rss:                   2 kB");
    assertThat(Footprint.sum(smaps, "Rss:", "/opt/jdk/")).isEqualTo(42 << 10);
    assertThat(Footprint.sum(smaps, "Pss:", "/opt/jdk/")).isEqualTo(20 << 10);
  }
}
