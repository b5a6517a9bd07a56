package dev.weft.diagnose.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TypedSettingsTest {
  @Test
  void partsVariablesFromFlags() {
    TypedSettings typed =
        TypedSettings.parse(
            "export FI_PROVIDER=tcp;ofi_rxm; --mca btl '^openib' --bind-to core -x A=1 -genv B 2"
                + " --prtemca c d -x HOME --report-bindings -iface eno1");
    assertThat(typed.variables().toString())
        .isEqualTo("{FI_PROVIDER=tcp;ofi_rxm, OMPI_MCA_btl=^openib, A=1, B=2, PRTE_MCA_c=d}");
    assertThat(String.join(" ", typed.flags()))
        .isEqualTo("--bind-to core -x HOME --report-bindings -iface eno1");
  }

  @Test
  void aTuneFileStaysAFlagAndIsKnownToTheModel() {
    TypedSettings typed = TypedSettings.parse("--bind-to core --tune a.conf B=2");
    assertThat(typed.flags()).containsExactly("--bind-to", "core", "--tune", "a.conf");
    assertThat(typed.opaqueFlags()).containsExactly("--bind-to", "core");
    assertThat(typed.over(Map.of("B", "1")))
        .isEqualTo(Map.of("B", "2", "OMPI_MCA_mca_base_envar_file_prefix", "a.conf"));
  }

  @Test
  void nothingIsTheDefaults() {
    assertThat(TypedSettings.parse(" ")).isEqualTo(TypedSettings.NONE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          --mca btl          | --mca lacks a value
          --mca btl=tcp self | names no parameter
          --mca $(id) 1      | names no parameter
          A='b               | quote is not closed
          psm3               | 'psm3' is neither
          $FI_PROVIDER=psm3  | '$FI_PROVIDER=psm3' is neither
          """)
  void saysWhatIsWrong(String text, String message) {
    assertThatThrownBy(() -> TypedSettings.parse(text)).hasMessageContaining(message);
  }
}
