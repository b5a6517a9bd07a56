package dev.weft.cli;

import static dev.weft.cli.Verdicts.document;
import static dev.weft.cli.Verdicts.documents;
import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.Verdicts.Document;
import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a job ended, from its exit status and from the scheduler. */
class ExplainJobIT {
  @TempDir Path folder;

  private static String endingOf(Document report) {
    return report.json().path("ending").asText();
  }

  @ParameterizedTest
  @CsvSource({
    "1, job-died",
    "124, time-limit-reached",
    "137, killed-by-sigkill",
    "139, segmentation-fault"
  })
  void aStatusShowsTheDeathThatTheTextDoesNot(int status, String rule) {
    Document report =
        document(Lab.here().run("echo step 1 | weft explain --format json --status " + status));

    report.is("failed", rule);
    assertThat(endingOf(report)).isEqualTo("died");
  }

  @Test
  void aCleanVerdictSaysWhetherTheEndIsKnown() {
    assertThat(Lab.here().run("echo step 1 | weft explain").out()).contains("no normal end");
    assertThat(Lab.here().run("echo step 1 | weft explain --status 0").out())
        .contains("ended normally");
  }

  @Test
  void slurmsControllerAndItsAccountingTellHowJobsEnded() {
    Outcome outcome =
        Lab.slurm(2)
            .env("LAB_ACCOUNTING", "1")
            .run(
                """
                cd %s
                submit() { printf '#!/bin/bash\n%%b\n' "$1" | %s sbatch --parsable "${@:2}"; }
                explain() { for job; do weft explain --format json --job $job; done; }
                good=$(submit '#SBATCH -N2 -J pp -o %%x-%%4j.log\nsrun --mpi=pmix pingpong 1; srun sleep 2')
                masked=$(submit 'srun -n1 sh -c "exit 3" 2>/dev/null; echo done' -e 'the errors')
                lost=$(submit 'exit 0' -o gone.out)
                hung=$(submit 'echo step 1; sleep 300')
                until [[ -s slurm-$hung.out && $(squeue -h -o %%i) == $hung ]]; do sleep 0.3; done
                explain $hung
                scancel $hung
                while [[ -n $(squeue -h) ]] || sacct -n | grep -q RUNNING; do sleep 0.3; done
                rm gone.out
                explain $hung $lost $good $masked
                # Without the controller's record, as some minutes after a job's end.
                mkdir forgetful; printf '#!/bin/sh\nexit 1\n' >forgetful/scontrol; chmod +x forgetful/*
                PATH=$PWD/forgetful:$PATH explain $good
                weft explain --job 999
                """
                    .formatted(folder, OMPI4.with()));

    List<Document> reports = documents(outcome);
    assertThat(reports.stream().map(ExplainJobIT::endingOf))
        .as("%s", outcome)
        .containsExactly("unknown", "died", "finished", "finished", "died", "finished");
    reports.get(0).is("undecided", "job-not-ended");
    assertThat(reports.get(0).json().at("/findings/0/fixes/0/command").asText())
        .isEqualTo("weft attach 4");
    reports.get(1).is("failed", "rank-terminated");
    reports.get(2).is("undecided", "job-output-missing");
    reports.get(4).is("failed", "job-died");
    for (Document good : List.of(reports.get(3), reports.get(5))) {
      assertThat(good.json().path("verdict").asText()).as("%s", good).isEqualTo("clean");
      assertThat(good.json().path("nodes").asInt()).isEqualTo(2);
      assertThat(good.json().at("/job/outputs/0").asText()).isEqualTo(folder + "/pp-0001.log");
      assertThat(good.json().at("/job/memoryUsed").asText()).matches("[\\d.]+M");
    }
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("Slurm has no record of job 999");
  }

  /** The lab has no PBS. This qstat prints the documented form of {@code qstat -x -f}. */
  @ParameterizedTest
  @CsvSource({
    "F, -29, 01:00:20, failed, pbs-time-limit",
    "F, 271, 01:00:20, failed, time-limit-reached",
    "F, -27, 00:10:00, failed, pbs-memory-limit",
    "F, 265, 00:10:00, failed, killed-by-sigkill",
    "R, 0, 00:10:00, undecided, job-not-ended"
  })
  void pbsIsReadByItsDocumentedForm(
      String state, int status, String used, String verdict, String rule) throws IOException {
    Files.writeString(folder.resolve("job.o42"), "step 1\n");
    Files.writeString(
        folder.resolve("record"),
        """
        Job Id: 42.head
            resources_used.mem = 1024kb
            resources_used.walltime = %s
            job_state = %s
            Join_Path = oe
            Output_Path = head:%s/jo
        \tb.o42
            Error_Path = head:/nowhere/job.e42
            Resource_List.nodect = 2
            Resource_List.walltime = 01:00:00
            Exit_status = %d
        """
            .formatted(used, state, folder, status));
    Document report =
        document(
            Lab.here()
                .run(
                    """
                    cd %s
                    printf '#!/bin/sh\n[ $1 = -x ] && cat record\n' >qstat; chmod +x qstat
                    PATH=$PWD:$PATH weft explain --format json --job 42.head
                    """
                        .formatted(folder)));

    report.is(verdict, rule);
    assertThat(report.json().at("/job/outputs").toString())
        .isEqualTo("[\"" + folder + "/job.o42\"]");
  }
}
