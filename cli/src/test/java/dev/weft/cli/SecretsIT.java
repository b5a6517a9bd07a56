package dev.weft.cli;

import static dev.weft.lab.LabStack.OMPI4;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import dev.weft.lab.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is made to be mailed holds the settings and no secret, and jobs still get both. */
class SecretsIT {
  private static final String SECRET = "q8Zr41xKp0";

  @TempDir Path folder;

  /** Gives all that was shown, and then every file that was left. */
  private String run(String script) {
    Outcome outcome =
        Lab.hosts(1)
            .env("XDG_CACHE_HOME", folder.toString())
            .env("S", SECRET)
            .env("SCRIPT", script)
            .run(
                "cd \"$XDG_CACHE_HOME\"; %s bash -c \"$SCRIPT\" 2>&1; find . -type f -exec cat {} +"
                    .formatted(OMPI4.with()));
    assertThat(outcome.out()).doesNotContain(SECRET);
    return outcome.out();
  }

  @Test
  void snapshotsResultsAndPagesHoldTheSettingsAlone() {
    String all =
        run(
            """
            export OMPI_MCA_mca_base_env_list="HF_TOKEN=${S}a;OMP_NUM_THREADS=1"
            with="--with=WANDB_API_KEY=${S}b MINE=${S}c UCX_TLS=tcp,self"
            weft doctor --no-probe "$with" --save facts.json
            weft bench latency --sizes 8 --launches 1 --step-time 0.01s "$with" -o run.json
            weft info "$with"; weft info "$with" --format json
            weft run "$with" --dry-run -- true --password ${S}d
            weft run "$with nonsense'" -- true
            unset OMPI_MCA_mca_base_env_list
            weft report run.json -o page.html; weft doctor --snapshot facts.json
            """);

    assertThat(all)
        .contains(
            "HF_TOKEN=\"${HF_TOKEN:?}\"",
            "WANDB_API_KEY=\"${WANDB_API_KEY:?}\"",
            "a quote is not closed");
    assertThat(folder.resolve("facts.json"))
        .content()
        .contains("HF_TOKEN=<hidden>;OMP_NUM_THREADS=1");
    assertThat(folder.resolve("run.json"))
        .content()
        .contains("\"MINE\" : \"<hidden>\"", "tcp,self", "\"median\"");
    assertThat(folder.resolve("page.html"))
        .content()
        .contains("MINE=&lt;hidden&gt;", "UCX_TLS=tcp,self");
  }

  @Test
  void aJobGetsItsSecretAndNoQuoteOfItsOutputShowsIt() {
    String all =
        run(
            """
            weft run -n 1 --with HF_TOKEN=$S --report run.json \
              -- sh -c 'echo "Error: $HF_TOKEN is refused"; exit 1' >/dev/null
            echo "mpirun -x HF_TOKEN=$S --mca btl tpc,self ./app" | weft explain
            """);

    assertThat(folder.resolve("run.json")).content().contains("Error: <hidden> is refused");
    assertThat(all).contains("HF_TOKEN=<hidden> --mca btl tpc,self");
  }

  @Test
  void aComparisonResumesWithANewTokenButNotWithAnotherArm() {
    String all =
        run(
            """
            compare() {
              weft compare -o run.json --resume --engine builtin -n 1 --with HF_TOKEN=$S$1 \
                --try MINE=$S$2 --launches $3 -- true
            }
            compare a x 1; compare b x 2; compare b y 3
            weft report run.json --format csv
            """);

    assertThat(all)
        .containsOnlyOnce("starts from the beginning")
        .containsOnlyOnce("cannot resume")
        .contains("a value that is hidden", ",MINE=<hidden>,,");
    assertThat(folder.resolve("run.json")).content().contains("\"round\" : 1");
  }

  @Test
  void tuneNeverExportsAPlaceholder() {
    String all =
        run(
            """
            weft tune -o run.json --engine builtin -n 1 --with HF_TOKEN=$S --vary CASE=mesh2024a \
              --metric 'cost (.*)' -- sh -c '[ "$CASE" ] && echo cost 1 || echo cost 9'
            """);

    assertThat(all)
        .contains("export CASE=mesh2024a\n", "export HF_TOKEN=\"${HF_TOKEN:?}\"")
        .doesNotContain("\"HF_TOKEN\"");
  }
}
