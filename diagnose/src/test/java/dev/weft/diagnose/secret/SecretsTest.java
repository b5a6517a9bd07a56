package dev.weft.diagnose.secret;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.rules.Rule;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          export HF_TOKEN=% UCX_TLS=rc | swordfish
          PGPASSWORD=% ./app | 'it'\\''s a b'
          mpirun -x WANDB_API_KEY=% -n 2 | "a b"
          mpiexec -genv DB_PASS % -n 2 | swordfish
          -x UCX_NET_DEVICES=enp129s0f1 -x MINE=% -x N=2 | q8Zr41xKp0
          mpiexec -genv MINE % -n 2 | q8Zr41xKp0
          srun --export=ALL,MINE=% ./app | q8Zr41xKp0
          MCA variable value:   A=1;MINE=%;PATH | q8Zr41xKp0
          OMPI_MCA_mca_base_env_list_internal=MINE=%;UCX_TLS | q8Zr41xKp0
          setenv GITHUB_PAT % | swordfish
          srun --export=ALL,HF_TOKEN=%,UCX_TLS=rc,sm ./app | a,b
          ./app --api-key % --steps 3 | swordfish
          java -Ddb.password=% Main | swordfish
          OMPI_MCA_mca_base_env_list='HF_TOKEN=%;UCX_TLS=rc,sm;PATH' | swordfish
          --mca mca_base_env_list MODE=fast;MINE=% ./app N=case2024a | q8Zr41xKp0
          mca_base_env_list = HF_TOKEN=% | swordfish
          {"accessToken": %, "steps": 3} | "swordfish"
          Error: wrong password: % for bob | q8Zr41xKp0
          cannot reach postgres://bob:%@db/runs | sw@rdfish
          GET https://host/data?token=%&page=2 | swordfish
          Authorization: Bearer % | q8Zr41xKp0q8Zr41xKp0
          401 for % | hf_aaaaaaaaaaaaaaaaaaaaaaaa
          """)
  void aSecretIsHiddenAndTheRestStays(String text, String secret) {
    String hidden = text.replace("%", Secrets.HIDDEN);

    assertThat(Secrets.NONE.hide(text.replace("%", secret))).isEqualTo(hidden);
    assertThat(Secrets.NONE.hide(hidden)).isEqualTo(hidden);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UCX_IB_PKEY=0x8001",
        "UCX_NET_DEVICES=mlx5_bond0:1",
        "I_MPI_PIN=on",
        "I_MPI_AUTH_METHOD=delegate",
        "FI_CXI_PROV_KEY_CACHE=1",
        "FI_VERBS_IFACE=enp129s0f1np1",
        "OMPI_MCA_mca_base_env_list=UCX_TLS=rc,sm;HF_TOKEN",
        "OMPI_MCA_plm_rsh_pass_libpath=/opt/lib",
        "NCCL_SOCKET_IFNAME=enp129s0f1",
        "LD_PRELOAD=libtcmalloc4.so",
        "TOKENIZERS_PARALLELISM=false",
        "MAX_TOKENS=4096",
        "HF_TOKEN_PATH=/home/me/token",
        "SOLVER=conjugate_gradient",
        "PRECISION=fp16",
        "GRID=512x512x128",
        "INPUT=/scratch/run20240101/in.dat"
      })
  void aSettingIsShown(String setting) {
    String[] parts = setting.split("=", 2);
    Secrets secrets = Secrets.NONE.andSuspected(Map.of(parts[0], parts[1]));

    assertThat(secrets.hide(setting)).isEqualTo(setting);
    assertThat(secrets.hideSuspected(parts[0], parts[1])).isEqualTo(parts[1]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "MINE=q8Zr41xKp0",
        "MINE=123e4567-e89b-12d3-a456-426614174000",
        "DB_PASSWORD=two words",
        "--token swordfish",
        "-genv DB_PASS swordfish"
      })
  void aValueThatWasGivenIsHiddenWithoutItsName(String typed) {
    List<String> words = typed.startsWith("-") ? List.of(typed.split(" ", -1)) : List.of(typed);
    String value = words.getLast().replaceFirst(".*=", "");

    assertThat(Secrets.NONE.andIn(words).hide("login with " + value + " failed"))
        .isEqualTo("login with <hidden> failed");
  }

  @Test
  void armsThatDifferInANumberedWordCanBeToldApart() {
    Secrets secrets =
        Secrets.NONE.andCompared(
            Map.of("A", "float32", "B", "water1024.dat", "C", "q8Zr41xKp0", "TOKEN", "hunter22"));

    assertThat(secrets.hide("float32 water1024.dat q8Zr41xKp0 hunter22"))
        .isEqualTo("float32 water1024.dat <hidden> <hidden>");
  }

  @Test
  void aFolderThatHoldsSecretsIsStillShownInOtherPaths() {
    assertThat(Secrets.NONE.andNamed(Map.of("CREDENTIALS", "/usr/bin")).hide("/usr/bin/mpirun"))
        .isEqualTo("/usr/bin/mpirun");
  }

  @Test
  void noExportReplacesASecretByItsPlaceholder() {
    String list = "OMPI_MCA_mca_base_env_list";

    assertThat(
            Secrets.NONE.exportable(
                Map.of("HF_TOKEN", "abcd", "A", "1", list, "HF_TOKEN=abcd;A=1")))
        .isEqualTo(Map.of("A", "1", list, "HF_TOKEN;A=1"));
  }

  @Test
  void noAdviceOfTheCatalogueIsTakenForASecret() {
    for (Rule rule : Catalogue.builtIn().rules()) {
      isShown(rule.title());
      isShown(rule.why());
      for (Rule.Advice fix : rule.allFixes().toList()) {
        isShown(fix.text() + " " + fix.command());
        assertThat(Secrets.NONE.exportable(fix.env())).isEqualTo(fix.env());
      }
    }
  }

  private static void isShown(String text) {
    assertThat(Secrets.NONE.hide(text)).isEqualTo(text);
  }
}
