package dev.weft.commands.profile.collect;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Report;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.profile.verdict.ProfileVerdict;
import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Purpose;
import dev.weft.mpi.record.RecordLayout.Sent;
import dev.weft.mpi.record.RecordLayout.Site;
import dev.weft.mpi.record.RecordLayout.SizeClass;
import dev.weft.mpi.record.RecordLayout.Text;
import dev.weft.mpi.record.RecordLayout.Totals;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads, merges and judges the records of 4,096 ranks on 32 hosts. Each has 200 call sites and has
 * sent to every other, and one computes twice as long. Here one process does every agent's work.
 */
final class LargeJob {
  private static final int HOSTS = 32;
  private static final int EACH = 128;
  private static final int SIZE = HOSTS * EACH;
  private static final int SITES = 200;
  private static final long SECOND = 1_000_000_000;
  private static final ObjectMapper JSON = new ObjectMapper();

  public static void main(String[] arguments) throws IOException {
    MemorySegment record = record();
    long start = System.nanoTime();
    List<HostProfile> hosts = new ArrayList<>();
    for (int host = 0; host < HOSTS; host++) {
      hosts.add(JSON.readValue(JSON.writeValueAsBytes(host(host, record)), HostProfile.class));
    }
    Profile profile = ProfileMerge.of(hosts);
    Report report =
        Diagnosis.of(Facts.NONE, List.of(), ProfileVerdict.of(profile, Optional.empty(), null));
    ProfileRun.Job job = new ProfileRun.Job(null, List.of("solver"), List.of(), "");
    int length = ResultFile.json(report, new ProfileRun(0, job, profile)).length();
    System.out.printf(
        "%s%n%.1f s, for a report of %d MB%n",
        report.summary(), (System.nanoTime() - start) / 1e9, length / 1_000_000);
  }

  private static MemorySegment record() {
    MemorySegment memory = Arena.global().allocate(Purpose.PROFILE.bytes(SIZE), Long.BYTES);
    memory.set(JAVA_INT, Header.SIZE, SIZE);
    memory.set(JAVA_INT, Header.SITES, SITES + 1);
    memory.setString(Text.at(1), "MPI_Sendrecv");
    memory.setString(Text.at(20), "solver.py");
    for (int site = 1; site <= SITES; site++) {
      memory.set(JAVA_INT, Site.at(site) + Site.CALL, 1);
      memory.set(JAVA_INT, Site.at(site) + Site.FILE, 20);
      memory.set(JAVA_INT, Site.at(site) + Site.LINE, site);
      for (int sizeClass = 4; sizeClass < 8; sizeClass++) {
        memory.set(JAVA_LONG, SizeClass.at(site, sizeClass) + SizeClass.CALLS, 100);
        memory.set(JAVA_LONG, SizeClass.at(site, sizeClass) + SizeClass.DATA, 100 << sizeClass);
        memory.set(JAVA_LONG, SizeClass.at(site, sizeClass) + SizeClass.TICKS, SECOND / 16);
      }
    }
    for (int peer = 0; peer < SIZE; peer++) {
      memory.set(JAVA_LONG, Sent.at(peer) + Sent.MESSAGES, 20);
      memory.set(JAVA_LONG, Sent.at(peer) + Sent.DATA, 1000 + peer * 7919L % 1000);
    }
    memory.set(JAVA_DOUBLE, Totals.at(Totals.NANOS_PER_TICK), 1);
    memory.set(JAVA_LONG, Totals.at(Totals.CHANGED), 100 * SECOND);
    return memory;
  }

  private static HostProfile host(int host, MemorySegment record) {
    String name = "node" + host;
    Set<Integer> own = IntStream.range(host * EACH, (host + 1) * EACH).boxed().collect(toSet());
    List<Profile.Rank> ranks = new ArrayList<>();
    List<HostProfile.Site> sites = new ArrayList<>();
    List<Profile.Pair> pairs = new ArrayList<>();
    for (int rank : own) {
      long compute = rank == 7 ? 100 * SECOND : 50 * SECOND;
      record.set(JAVA_INT, Header.RANK, rank);
      record.set(JAVA_LONG, Totals.at(Totals.COMPUTING), compute);
      record.set(JAVA_LONG, Totals.at(Totals.IN_MPI), 100 * SECOND - compute);
      RankReading reading = RankReading.of(new RecordBytes(record), 0).orElseThrow();
      ranks.add(reading.summary(name, 100.0, own));
      sites.addAll(reading.sites);
      pairs.addAll(reading.largestPairs());
    }
    HostUsage usage =
        new HostUsage(name, 1e5, 1e4, 0, List.of(), List.of(), true, List.of(), List.of());
    return new HostProfile(usage, 0, SIZE, 1, List.of(), ranks, ProfileMerge.byPlace(sites.stream()), pairs);
  }
}
