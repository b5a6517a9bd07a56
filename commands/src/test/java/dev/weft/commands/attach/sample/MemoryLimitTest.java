package dev.weft.commands.attach.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.attach.result.AttachResult.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryLimitTest {
  @TempDir Path root;

  @BeforeEach
  void aMachineOfEightGibibytes() throws IOException {
    write("proc/meminfo", "MemTotal: 8388608 kB\nMemAvailable: 6291456 kB\n");
  }

  @Test
  void theJobsLimitHoldsForItsStepsAndCachedFilesDoNotCount() throws IOException {
    write("proc/7/cgroup", "0::/job_42/step_0\n");
    write("sys/fs/cgroup/job_42/step_0/memory.max", "max\n");
    write("sys/fs/cgroup/job_42/memory.max", "1073741824\n");
    write("sys/fs/cgroup/job_42/memory.stat", "anon 104857600\nfile 904857600\nshmem 10485760\n");

    assertThat(MemoryLimit.of("n1", root, 7)).isEqualTo(new Host("n1", 110, 1024, true));
  }

  @Test
  void version1HasOtherNames() throws IOException {
    write("proc/7/cgroup", "5:cpuset:/\n4:memory:/job_42\n");
    write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    write("sys/fs/cgroup/memory/job_42/memory.limit_in_bytes", "1073741824\n");
    write("sys/fs/cgroup/memory/job_42/memory.stat", "rss 0\ntotal_rss 104857600\n");

    assertThat(MemoryLimit.of("n1", root, 7)).isEqualTo(new Host("n1", 100, 1024, true));
  }

  @Test
  void withoutALimitTheMachineCounts() {
    assertThat(MemoryLimit.of("n1", root, 7)).isEqualTo(new Host("n1", 2048, 8192, false));
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text);
  }
}
