package dev.weft.cluster.site;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.weft.cluster.job.JobLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostListTest {
  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("hosts"), text);
  }

  private static void assertTwoThenOne(HostList hosts) {
    assertThat(hosts.slots()).containsExactly(entry("n02", 2), entry("n01", 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n02 slots=2\nn01 slots=1\n",
        "n02 slots = 2 max_slots=8\nn01",
        "n02:2\nn01:1\n",
        "n02:2 ifhn=10.0.0.2\nn01\n",
        "n02\nn02\nn01\n",
        "n02\nn01\nn02\n",
        "n02\t2\nn01\t1\n",
        "n02:2, n01\n",
        "n02 2 all.q@n02 UNDEFINED\nn01 1 all.q@n01 <NULL>\n",
        "\uFEFF# rack 4\r\n\r\n  n02\u00a0slots=2  # new\r\nn01 \r\n#n03\r\nn04 slots=0\r\n",
        "n02:2:binding=user:0,2\nn01\n",
        "n02 slots=2 port=2222\n^n03\nn03 slots=4\nn01\n",
        "n02 Slots=2\nn01 np=1\n",
        "n02 cpu=2\rn01\r"
      })
  void everyDialectOfHostFileGivesTheSameHosts(String text) throws IOException {
    assertTwoThenOne(HostList.read(file(text)));
  }

  @Test
  void readsAFileSavedAsUtf16() throws IOException {
    assertTwoThenOne(HostList.read(Files.writeString(file(""), "n02:2\r\nn01\r\n", UTF_16)));
  }

  @Test
  void aUsersHostIsNotTakenForAQueueOfGridEngine() {
    assertThat(HostList.parse("n02 2 me@n01 1").names()).containsExactly("n02", "me@n01");
  }

  @Test
  void expandsRanges() {
    assertThat(HostList.parse("n[08-10]:4,10.0.0.1").slots())
        .containsExactly(entry("n08", 4), entry("n09", 4), entry("n10", 4), entry("10.0.0.1", 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a;b",
        "$(id)",
        "-v",
        "a:x",
        "a slots=many",
        "7",
        "a 2.0",
        "a:2 slots=2",
        "n[1-",
        "^",
        "a port=ssh",
        "a user=-v"
      })
  void aFaultyLineIsNamed(String line) throws IOException {
    Path file = file("good\n" + line + "\n");
    assertThatThrownBy(() -> HostList.read(file)).hasMessageStartingWith(file + ":2: '");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Host\tSlots",
        "hostname",
        "Inventory",
        "our test cluster",
        "Rack 4",
        "Report 2026-01-05",
        "total 8",
        "Total: 8",
        "Total slots=8",
        "Gesamt\t8",
        "n03 about 4",
        "n03 np=4 bigmem",
        "n03 = 4",
        "NodeName=n03 CPUs=4",
        "rank 0=n03 slot=1"
      })
  void aRowThatNamesNoHostIsNeitherReadAsOneNorSkipped(String row) throws IOException {
    Path file = file("n01 4\n" + row + "\nn02 4\n");
    assertThatThrownBy(() -> HostList.read(file)).hasMessageStartingWith(file + ":2: '");
  }

  @Test
  void aHostMayBeCalledByAWord() throws IOException {
    assertThat(HostList.read(file("master\nNODE1 n2\nnode slots=1\nZeus slots=2\n")).names())
        .containsExactly("master", "NODE1", "n2", "node", "Zeus");
    assertThat(Allocation.in(Map.of("PBS_NODEFILE", file("Zeus\nnode\n").toString())).names())
        .containsExactly("Zeus", "node");
    assertThat(HostList.parse("Zeus,node").names()).containsExactly("Zeus", "node");
  }

  @Test
  void aFileWithoutHostsIsRefused() throws IOException {
    Path file = file("# none\n");
    assertThatThrownBy(() -> HostList.read(file)).hasMessage(file + ": it names no host");
  }

  @Test
  void slurmGivesNamesAndTaskCountsApart() {
    Map<String, String> job =
        Map.of("SLURM_JOB_NODELIST", "c[09-10],gpu1", "SLURM_TASKS_PER_NODE", "4(x2),1");
    assertThat(Allocation.in(job).slots())
        .containsExactly(entry("c09", 4), entry("c10", 4), entry("gpu1", 1));
  }

  @Test
  void pbsAndLsfAreReadFromTheirFilesAndVariables() throws IOException {
    String nodes = file("n02\nn02\nn01\n").toString();
    assertTwoThenOne(Allocation.in(Map.of("PBS_NODEFILE", nodes)));
    assertTwoThenOne(Allocation.in(Map.of("LSB_DJOB_HOSTFILE", nodes)));
    assertTwoThenOne(Allocation.in(Map.of("LSB_MCPU_HOSTS", "n02 2 n01 1 ")));
    assertTwoThenOne(Allocation.in(Map.of("LSB_HOSTS", "n02 n02 n01")));
    assertThat(Allocation.in(Map.of()).isEmpty()).isTrue();
  }

  @Test
  void gridEngineIsReadFromItsFile() throws IOException {
    String hosts = file("n02 2 all.q@n02 0,0:0,1\nn01 1 all.q@n01 UNDEFINED\n").toString();
    assertTwoThenOne(Allocation.in(Map.of("PE_HOSTFILE", hosts)));
  }

  @Test
  void aHeterogeneousJobHasTheHostsOfAllItsComponents() {
    assertTwoThenOne(
        Allocation.in(
            Map.of(
                "SLURM_JOB_NODELIST", "n02",
                "SLURM_JOB_NODELIST_HET_GROUP_0", "n02",
                "SLURM_TASKS_PER_NODE_HET_GROUP_0", "2",
                "SLURM_JOB_NODELIST_HET_GROUP_1", "n01")));
  }

  @Test
  void aFileOfExclusionsAloneTakesThemFromOtherHosts() throws IOException {
    assertTwoThenOne(HostList.parse("n02:2,n03.example,n01").and(HostList.read(file("^n03\n"))));
  }

  @Test
  void theUserPortAndBindingOfAHostAreKept() throws IOException {
    HostList hosts = HostList.read(file("a user=me port=2222 max_slots=8\nb:4:binding=user:0,2\n"));
    assertThat(hosts.slots()).containsExactly(entry("me@a", 1), entry("b", 4));
    assertThat(hosts.fields())
        .containsOnly(
            entry("me@a", Map.of("port", "2222")), entry("b", Map.of("binding", "user:0,2")));
  }

  @Test
  void anUnreadableAllocationIsNotTakenForOneHost() {
    assertThatThrownBy(() -> Allocation.in(Map.of("PBS_NODEFILE", "/no/nodes")))
        .hasMessage("the allocation in PBS_NODEFILE is unreadable: /no/nodes: no such file");
  }

  @Test
  void ranksFillSlotsInOrder() {
    HostList hosts = HostList.parse("a:2,b:2,c:2");
    assertThat(JobLayout.filling(hosts, 3).hosts()).isEqualTo(List.of("a", "a", "b"));
    assertThat(JobLayout.filling(hosts, 3).usedHosts()).containsExactly("a", "b");
  }
}
