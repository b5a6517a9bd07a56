package dev.weft.commands.report;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import dev.weft.commands.report.BenchmarkTable.Column;
import dev.weft.commands.report.BenchmarkTable.Row;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Result;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Verdict;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigestTest {
  private static final String LATENCY =
      """
      # OSU MPI Latency Test v5.6.3
      # Size          Latency (us)
      0                       1.10
      1                       1.25
      2                       1.50
      4                      12.75
      """;
  private static final List<String> LATENCIES =
      List.of(
          "latency 2 0 1.1 us",
          "latency 2 1 1.25 us",
          "latency 2 2 1.5 us",
          "latency 2 4 12.75 us");
  private static final String IMB =
      """
      #    Intel(R) MPI Benchmarks 2021.10, MPI-1 part
      # Benchmarking PingPong
      # #processes = 2
             #bytes #repetitions      t[usec]   Mbytes/sec
                  4           10         7.06         0.57
                  8 time-out.; Time limit
      # Benchmarking Barrier
      # #processes = 4
       #repetitions  t_min[usec]  t_max[usec]  t_avg[usec]
                 10        19.81       680.17       350.71
      # Benchmarking Multi-Uniband
      # ( 2 groups of 2 processes each running simultaneous )
              Group       #bytes #repetitions   Mbytes/sec      Msg/sec
                  0            4           10         0.34        85610
                  1            4           10         1.61       401996
      """;
  private static final String STREAM =
      """
      STREAM version $Revision: 1.8 $
      This system uses 8 bytes per array element.
      Total Aggregate Array size = 1000 (elements)
      Data is distributed across 4 MPI ranks
         Array size per MPI rank = 250 (elements)
      Function    Best Rate MB/s  Avg time     Min time     Max time
      Copy:           11000.5     0.015000     0.014000     0.016000
      Triad:          13000.1     0.019000     0.018000     0.020000
      """;
  private static final String DOCUMENT =
      """
      {"schema": 1, "verdict": "clean", "summary": "Fine.", "transport": {}, "findings": [],
      %s}
      """;
  private static final String SAVED =
      DOCUMENT.formatted(
          """
          "results": [{"benchmark": "latency", "ranks": 2, "bytes": 8, "unit": "us",
           "median": 2, "low": 1, "high": 3}]\
          """);

  private static Digest read(byte[] content) throws IOException {
    return Digest.of(List.of("-"), new ByteArrayInputStream(content));
  }

  private static Digest read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  private static List<Result> results(Digest digest) {
    return digest.sources().stream().flatMap(source -> source.run().results().stream()).toList();
  }

  private static List<String> figures(Digest digest) {
    return results(digest).stream()
        .map(
            r ->
                "%s %d %d %s %s"
                    .formatted(r.benchmark(), r.ranks(), r.bytes(), r.median(), r.unit()))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "MPI-CUDA Bandwidth | Size Bandwidth (MB/s) | 8 9.50 | bandwidth 2 8 9.5 MB/s",
        "MPI Bi-Directional Bandwidth | Size Bandwidth (MB/s) | 8 9.50 | bibandwidth 2 8 9.5 MB/s",
        "MPI Multiple Bandwidth / Message Rate | Size MB/s Messages/s | 8 1.00 125000.00 | message-rate 0 8 125000.0 msg/s",
        "MPI All-to-Allv Personalized Exchange Latency | Size Avg Latency(us) Validation | 8 9.50 Pass | alltoallv 0 8 9.5 us",
        "MPI Barrier Latency | Avg Latency(us) | 9.50 | barrier 0 0 9.5 us",
        "MPI Non-Blocking Broadcast Latency | Size Overall(us) Compute(us) Pure Comm.(us) Overlap(%) | 8 9.50 4.00 5.00 0.00 | ibcast 0 8 9.5 us",
        "MPI_Put Latency | Size Latency (us) | 8 9.50 | put-latency 0 8 9.5 us"
      })
  void osusBenchmarksGetWeftsNames(String title, String head, String row, String expected)
      throws IOException {
    Digest digest =
        read("# OSU %s Test v7.4\n# Datatype: MPI_CHAR.\n# %s\n%s\n".formatted(title, head, row));

    assertThat(figures(digest)).containsExactly(expected);
    assertThat(digest.report().verdict()).isEqualTo(Verdict.CLEAN);
  }

  @Test
  void osusFurtherColumnsAreKept() throws IOException {
    Digest digest =
        read(
            """
            # OSU MPI Allreduce Latency Test v7.4
            # Datatype: MPI_INT.
            # Size  Avg Latency(us)  Min Latency(us)  Max Latency(us)  Iterations  P99 Tail Lat(us)
            4                  2.00             1.00             3.00        1000              8.00
            # Datatype: MPI_FLOAT.
            # Size  Avg Latency(us)
            4                  5.00
            """);

    assertThat(digest.sources())
        .extracting(ToolRun::tool)
        .containsExactly("OSU 7.4, MPI_INT", "OSU 7.4, MPI_FLOAT");
    assertThat(results(digest).getFirst().extra())
        .isEqualTo(Map.of("rankMean", 2.0, "rankMin", 1.0, "rankMax", 3.0, "p99", 8.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "# Datatype: MPI_CHAR.\n"})
  void eachWindowOfOsusMatrixIsABenchmark(String datatype) throws IOException {
    Digest digest =
        read(
            """
            # OSU MPI Multiple Bandwidth / Message Rate Test v7.4
            # [ pairs: 2 ] [ window size: varied ]

            # Uni-directional Bandwidth (MB/sec)
            %s#                 1           2
            1              1.50        2.50

            # Message Rate Profile
            #                 1           2
            1        1500000.00  2500000.00
            # 3 4
            """
                .formatted(datatype));

    assertThat(figures(digest))
        .containsExactly(
            "message-rate-window-1 4 1 1.5 MB/s",
            "message-rate-window-2 4 1 2.5 MB/s",
            "message-rate-window-1 4 1 1500000.0 msg/s",
            "message-rate-window-2 4 1 2500000.0 msg/s");
    assertThat(digest.report().verdict()).isEqualTo(Verdict.CLEAN);
  }

  @Test
  void oneLogMayHoldEveryTool() throws IOException {
    Digest digest = read(LATENCY + IMB + "# All processes entering MPI_Finalize\n" + STREAM);

    assertThat(figures(digest))
        .startsWith(LATENCIES.toArray(String[]::new))
        .endsWith(
            "latency 2 4 7.06 us",
            "barrier 4 0 680.17 us",
            "multi-uniband-group-0 2 4 0.34 MB/s",
            "multi-uniband-group-1 2 4 1.61 MB/s",
            "stream-copy 4 8000 11000.5 MB/s",
            "stream-triad 4 8000 13000.1 MB/s")
        .hasSize(10);
    assertThat(digest.sources())
        .extracting(ToolRun::tool)
        .containsExactly("OSU 5.6.3", "IMB 2021.10", "STREAM 1.8");
    assertThat(digest.report().findings())
        .extracting(Finding::id)
        .containsExactly("report-size-skipped");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " 0: ",
        "[0] ",
        "[1,0]<stdout>:",
        "node1: ",
        "2026-01-05T10:00:00Z ",
        "> ",
        "\033[0m"
      })
  void labelsChangeNothing(String label) throws IOException {
    String all = LATENCY + IMB + STREAM;

    assertThat(figures(read(all.replaceAll("(?m)^", label)))).isEqualTo(figures(read(all)));
  }

  @Test
  void labelsWithinALineChangeNothing() throws IOException {
    String labelled = IMB.replace("\n", " [0] \n").replace("7.06", "[0] 7.06");

    assertThat(figures(read(labelled))).isEqualTo(figures(read(IMB)));
  }

  @Test
  void gzippedUtf16WithCrlfIsRead() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(LATENCY.replace("\n", "\r\n").getBytes(UTF_16));
    }

    assertThat(figures(read(packed.toByteArray()))).isEqualTo(LATENCIES);
  }

  @Test
  void noRowIsLostInALongLog() throws IOException {
    String noise = "{\"step\": 12}\n3 of 4 steps done\n\n1767225600\n".repeat(2500);
    Digest digest = read(noise + LATENCY.replace("\n", "\n" + noise) + "8  x\n");

    assertThat(figures(digest)).isEqualTo(LATENCIES);
    assertThat(digest.report().findings().getFirst().evidence().getFirst().line())
        .isEqualTo(70_007);
  }

  @Test
  void aRowThatSharesItsLineWithNoiseIsRead() throws IOException {
    String mixed = LATENCY.replace("1.25\n", "1.25 saving\nsaved it ");

    assertThat(figures(read(mixed))).isEqualTo(LATENCIES);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8",
        "8  13.2",
        "8  1",
        "8  13,25",
        "8  nan",
        "8  1x.25",
        "8x  13.25",
        "4  13.25",
        "8  1.00 2.00"
      })
  void aDamagedRowIsNamedAndTheOthersAreKept(String row) throws IOException {
    Digest digest = read(LATENCY + row);

    assertThat(figures(digest)).isEqualTo(LATENCIES);
    Finding finding = digest.report().findings().getFirst();
    assertThat(finding.id()).isEqualTo("report-row-damaged");
    assertThat(finding.evidence().getFirst().line()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Function Rate (GB/s) Avg time | Copy: 22.5158 1.17 1.17 1.17 | 22515.8",
        "Function Best Rate GiB/s Avg time | Copy: 1.0 1.17 1.17 1.17 | 1073.741824",
        "Function Rate (MB/s) Avg time | doneCopy: 22.5 1.17 1.17 1.17 | 22.5",
        "# Size Bandwidth (GB/s) | 8 1.25 | 1250",
        "# Size Bandwidth (Gb/s) | 8 8.00 | 1000",
        "# Size Avg Latency(ms) | 8 1.25 | 1250",
        "#bytes #repetitions t[nsec] | 8 10 1250.00 | 1.25",
        "#bytes #repetitions Gbytes/sec | 8 10 1.25 | 1250"
      })
  void everyUnitIsTakenFromTheFile(String head, String row, double expected) throws IOException {
    Digest digest = read(head + "\n" + row + "\n");

    assertThat(results(digest)).extracting(Result::median).containsExactly(expected);
    assertThat(digest.report().verdict()).isEqualTo(Verdict.CLEAN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Function Rate (words/tick) Avg time\n"})
  void noUnitIsGuessedForStream(String head) throws IOException {
    String table = head + "Triad: 22.5158 1.17 1.17 1.17\n";

    assertThatIOException().isThrownBy(() -> read(table)).withMessageContaining("no unit");
    Digest digest = read(LATENCY + table);
    assertThat(figures(digest)).isEqualTo(LATENCIES);
    assertThat(digest.report().findings()).extracting(Finding::id).contains("report-unit-unknown");
  }

  @ParameterizedTest
  @ValueSource(strings = {"step 5 done", "done", "step 5", "7", "...", "t=0.5 "})
  void anyRowIsReadWhateverIsGluedInFront(String output) throws IOException {
    // Digits alone before the first row make it a row of another size.
    for (String size : output.equals("7") ? List.of("1", "2", "4") : List.of("0", "1", "2", "4")) {
      Digest digest = read(LATENCY.replace("\n" + size + " ", "\n" + output + size + " "));

      assertThat(figures(digest)).as("before %s", size).isEqualTo(LATENCIES);
      assertThat(digest.report().verdict()).isEqualTo(Verdict.CLEAN);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"step 5 done2 1.50", "2step 5 is done\n   1.50", "done2   1.50done"})
  void aRowThatOtherOutputHasBrokenIsNamed(String broken) throws IOException {
    Digest digest = read(LATENCY.replaceFirst("2 +1.50", broken));

    assertThat(results(digest)).extracting(Result::bytes).containsExactly(0L, 1L, 4L);
    Finding finding = digest.report().findings().getFirst();
    assertThat(finding.id()).isEqualTo("report-row-damaged");
    assertThat(finding.evidence().getFirst().line()).isEqualTo(5);
  }

  @Test
  void aProgramsLineWithTheSizeThatIsDueDoesNotReplaceTheRow() throws IOException {
    Digest digest = read(LATENCY.replace("1.25\n", "1.25\nresidual at step 2 0.75\n"));

    assertThat(figures(digest)).isEqualTo(LATENCIES);
    assertThat(digest.report().verdict()).isEqualTo(Verdict.CLEAN);
  }

  @Test
  void anOldImbCountsMebibytes() throws IOException {
    String table =
        "# Intel (R) MPI Benchmarks %s, MPI-1 part\n#bytes #repetitions Mbytes/sec\n8 10 1000.00\n";

    assertThat(results(read(table.formatted("4.1 Update 1") + table.formatted("2021.10"))))
        .extracting(Result::median)
        .containsExactly(1048.576, 1000.0);
  }

  @Test
  void columnsAndLoopsThatAreNotReadAreNamed() throws IOException {
    Digest digest =
        read(STREAM + "Dot: 1.0 0.1 0.1 0.1\n# Size Overall(us) MPI_Wait(us)\n8 9.50 1.00\n");

    assertThat(digest.report().findings())
        .extracting(Finding::title)
        .containsExactly("Not read: Dot, MPI_Wait(us)");
  }

  @Test
  void quotedNumbersAreReadAndOtherTextIsNamed() throws IOException {
    Digest digest =
        read(SAVED.replace("3}", "\"3\", \"p99\": \"4.5\", \"p50\": \"1,5\", \"source\": \"42\"}"));

    assertThat(results(digest).getFirst().extra()).isEqualTo(Map.of("p99", 4.5));
    assertThat(digest.report().findings())
        .extracting(Finding::title)
        .containsExactly("Not read: p50");
  }

  @Test
  void aProgramsOwnFiguresAreNotTakenForARow() throws IOException {
    assertThat(figures(read(LATENCY + "100 3.5\ndone\n"))).isEqualTo(LATENCIES);
  }

  @Test
  void aFailedValidationFailsTheReport() throws IOException {
    assertThat(read(STREAM + "Failed Validation on array a[]\n").report().verdict())
        .isEqualTo(Verdict.FAILED);
  }

  @Test
  void wrongDataIsNotBlamedOnTheBenchmarkThatStopsAtIt() throws IOException {
    String stopped =
        """
        # OSU MPI Allreduce Latency Test v7.4
        # Size  Avg Latency(us)  Validation
        16                 0.82        Fail
        DATA VALIDATION ERROR: ./osu_allreduce exited with status 1 on message size 16.
        application called MPI_Abort(MPI_COMM_WORLD, 1) - process 0
        """;

    assertThat(read(stopped).report().findings())
        .extracting(Finding::id)
        .containsExactly("report-validation-failed");
  }

  @Test
  void aBenchmarkWithoutRowsIsNeverPassedOver() throws IOException {
    String begun = "# OSU MPI Bandwidth Test v7.4\n";

    assertThat(read(LATENCY + begun).report().findings())
        .extracting(Finding::id)
        .containsExactly("report-table-unread");
    assertThatIOException()
        .isThrownBy(() -> read("\n" + begun))
        .withMessageStartingWith("stdin:2: ");
  }

  @Test
  void aDamagedResultFileIsRefusedWithItsLine() {
    assertThatIOException()
        .isThrownBy(() -> read(SAVED.replace("\"low\": 1", "\"low\": x")))
        .withMessageStartingWith("stdin:3: ");
  }

  @Test
  void runsStandSideBySideUnderDistinctNames(@TempDir Path folder) throws IOException {
    Path saved =
        Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("out"), SAVED);
    Path log =
        Files.writeString(
            Files.createDirectory(folder.resolve("b")).resolve("out"), LATENCY + LATENCY);

    BenchmarkTable table =
        SideBySide.tables(
                Digest.of(List.of(saved.toString(), log.toString()), InputStream.nullInputStream()))
            .getFirst();

    assertThat(table.columns())
        .extracting(Column::label)
        .containsExactly("a/out", "b/out:1", "b/out:7");
    assertThat(table.rows())
        .extracting(Row::label)
        .containsExactly("0 B", "1 B", "2 B", "4 B", "8 B");
  }

  @Test
  void anIntervalFromFewRoundsStatesItsConfidence() throws IOException {
    String compared =
        """
        "arms": [{"settings": ""}, {"settings": "A=1"}],
        "comparisons": [{"arm": 1, "benchmark": "latency", "ranks": 2, "bytes": 8, "unit": "us",
          "ratio": 2, "low": 1.9, "high": 2.1, "outcome": "inconclusive", "confidence": 0.5}]\
        """;

    assertThat(SideBySide.tables(read(DOCUMENT.formatted(compared))).getFirst().notes())
        .contains("With A=1, so few rounds give only 50% confidence.");
  }

  @Test
  void aRatioThatReportWroteNeedNotGiveItsRounds() throws IOException {
    String reported =
        """
        "results": [],
        "ratios": [{"source": "c.json", "arm": 1, "settings": "A=1", "baseline": "",
          "benchmark": "latency", "ranks": 2, "bytes": 8, "unit": "us", "ratio": 2, "low": 1.5,
          "high": 2.5, "outcome": "worse", "confidence": 0.97, "transport": null}]\
        """;

    Comparison comparison =
        new Comparison(
            1,
            "latency",
            2,
            8,
            null,
            "us",
            2,
            1.5,
            2.5,
            Comparison.Outcome.WORSE,
            null,
            0.97,
            null);
    assertThat(read(DOCUMENT.formatted(reported)).ratios())
        .containsExactly(new Ratio("c.json", "A=1", "", comparison, null));
  }

  @Test
  void aComparisonBecomesATableOfRatios() throws IOException {
    String compared =
        """
        "arms": [{"settings": ""}, {"settings": "A=1"}],
        "comparisons": [{"arm": 1, "benchmark": "latency", "ranks": 2, "bytes": 8, "unit": "us",
          "ratio": 2, "low": 1.5, "high": 2.5, "outcome": "worse"}]\
        """;

    assertThat(SideBySide.tables(read(DOCUMENT.formatted(compared))).getFirst().columns())
        .extracting(Column::label, Column::cells)
        .containsExactly(
            tuple("A=1", Map.of(new Row(8, "8 B"), new BenchmarkTable.Cell(2, 1.5, 2.5, "worse"))));
  }
}
