package dev.weft.cli;

import static dev.weft.cli.CompareIT.each;
import static dev.weft.cli.Verdicts.document;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code compare} and {@code tune} on a program whose figure is known, and that needs no MPI. */
class CompareProgramIT {
  private static final String PROGRAM = " --engine builtin -n 1 --metric 'cost (\\S+)' -- ./app";

  @TempDir Path folder;

  @BeforeEach
  void writeProgram() throws IOException {
    Files.writeString(
        folder.resolve("app"),
        """
        #!/bin/bash
        echo >>launches
        case $MODE in
        crash) kill -SEGV $$ ;;
        hang) sleep 600 ;;
        large) printf -v text '%50000000s' '' ;;
        esac
        echo "cost ${COST:-10}"
        """);
  }

  private Outcome run(String script) {
    return Lab.here()
        .env("XDG_CACHE_HOME", folder.toString())
        .run("cd \"$XDG_CACHE_HOME\"; chmod +x app; " + script);
  }

  @Test
  void anInterruptedRunResumesWithoutLosingOrRepeatingALaunch() {
    Outcome outcome =
        run(
            """
            compare() { exec weft compare --try COST=5 -o run.json --format json "$@" %s; }
            compare & weft=$!
            until (($(grep -cs '"round"' run.json) + 0 >= 3)); do sleep 0.05; done
            kill $weft; wait $weft
            cp run.json before.json
            (compare) >&2; (compare --resume --margin 9%%) >&2
            (compare --resume); cat before.json
            """
                .formatted(PROGRAM));

    Document after = Verdicts.documents(outcome).getFirst();
    Document before = Verdicts.documents(outcome).getLast();
    before.is("undecided", "compare-incomplete");
    assertThat(outcome.err())
        .contains("saved in run.json", "unfinished; add --resume", "it differs in its margin");
    assertThat(each(after, "launches", "/result/seconds"))
        .hasSize(14)
        .startsWith(each(before, "launches", "/result/seconds").toArray(String[]::new));
    assertThat(each(after, "comparisons", "/ratio")).containsExactly("0.5");
    assertThat(each(after, "comparisons", "/outcome")).containsExactly("better");
  }

  @Tag("slow")
  @Test
  void armsThatCrashOrHangAreCountedAndTheRestGoOn() {
    Document run =
        document(
            run(
                "weft compare --format json --launches 1 --timeout 6s --try '' --try MODE=crash"
                    + " --try MODE=hang --try COST=none --try MODE=large"
                    + PROGRAM));

    assertThat(each(run, "arms", "/failed"))
        .as("%s", run.outcome())
        .containsExactly("0", "1", "0", "1", "0");
    assertThat(each(run, "arms", "/hung")).containsExactly("0", "0", "1", "0", "0");
    assertThat(run.ids()).contains("job-timed-out", "compare-metric-missing");
    assertThat(run.outcome().status()).isEqualTo(1);
    assertThat(run.json().at("/arms/0/peakMemory").asDouble()).isLessThan(20);
    assertThat(run.json().at("/arms/4/peakMemory").asDouble()).isGreaterThan(47);
    assertThat(run.json().at("/comparisons/0/moreLaunches").asInt()).isPositive();
  }

  @Test
  void aMetricThatFindsNothingIsRefusedAfterOneLaunch() {
    Outcome outcome = run("weft compare --try A=1" + PROGRAM.replace("cost", "time"));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("whose last line is: cost 10");
    assertThat(folder.resolve("launches")).hasSize(1);
  }

  @Test
  void everyLaunchGetsTheInputFileAndAPipeIsRefused() {
    Outcome outcome =
        run(
            """
            compare() { weft compare --engine builtin -n 1 --launches 1 --try A=1 -- sh -c 'cat >>seen'; }
            echo deck >in.dat; compare <in.dat; cat in.dat | compare
            """);

    assertThat(folder.resolve("seen")).as("%s", outcome).hasContent("deck\n".repeat(4));
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("use < FILE");
  }

  @Tag("slow")
  @Test
  void launchesThatTheUserForgotToResumeAreKept() {
    Outcome outcome =
        run(
            """
            compare() { exec weft compare --try COST=5 --format json "$@" %s; }
            compare & weft=$!
            until grep -qs '"round"' weft/compare/*.json; do sleep 0.05; done
            kill $weft; wait $weft
            cp weft/compare/*.json before.json
            (compare --launches 1) >&2; cmp before.json weft/compare/*~
            """
                .formatted(PROGRAM));

    assertThat(outcome.status()).as("%s", outcome).isZero();
    assertThat(outcome.err()).containsPattern("--resume\\s+-o\\s+\\S+~1~");
  }

  @Test
  void tuneKeepsWhatHelpsAndFits() {
    Outcome outcome =
        run("weft tune --vary COST=50,2 --vary MODE=crash --max-memory 30M" + PROGRAM);

    assertThat(outcome.status()).as("%s", outcome).isZero();
    assertThat(outcome.out())
        .contains("better than the defaults", "\n  export COST=2\n")
        .containsPattern("failed +MODE=crash")
        .doesNotContain("export MODE");
  }
}
