package dev.weft.diagnose.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.stack.openmpi.McaSyntax;
import dev.weft.diagnose.stack.ucx.UcxConf;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected values are those that Open MPI 3, 4 and 5 and UCX take from the same text. */
final class SettingsFileTest {
  private static List<String> parse(SettingsFile.Syntax syntax, String content) {
    return new SettingsFile(Path.of("a.conf"), Setting.Origin.USER_FILE, syntax)
        .parse(content).stream()
            .map(one -> one.source().line() + " " + one.name() + "=" + one.value())
            .toList();
  }

  @Test
  void readsBothFormsOfOpenMpiWithTheirLines() {
    assertThat(parse(new McaSyntax(), "# pml = cm\n\n btl\t= ^ofi  \n--mca pml ob1\nmtl=\n"))
        .containsExactly("3 OMPI_MCA_btl=^ofi", "4 OMPI_MCA_pml=ob1", "5 OMPI_MCA_mtl=");
  }

  @Test
  void skipsLinesThatOpenMpiCannotReadAndGoesOn() {
    String skipped = "--mca pml\n-x 'A\n= b\nnot a = setting\n/* off:\npml = cm\n*/\n// pml = cm\n";
    assertThat(parse(new McaSyntax(), skipped + "btl = tcp")).containsExactly("9 OMPI_MCA_btl=tcp");
  }

  @Test
  void aValueOfOpenMpiIsAllTheRestOfItsLine() {
    assertThat(parse(new McaSyntax(), "\ufeffa = x # why\nb = \"x\"\nc = x\r\n"))
        .containsExactly("1 OMPI_MCA_a=x # why", "2 OMPI_MCA_b=\"x\"", "3 OMPI_MCA_c=x\\r");
  }

  @Test
  void ucxTakesWindowsFilesAndSemicolonComments() {
    assertThat(
            parse(new UcxConf(), "\ufeffUCX_TLS = rc ; why\r\n; UCX_A=1\r\n#UCX_B=1\r\nUCX_C: 2"))
        .containsExactly("1 UCX_TLS=rc", "4 UCX_C=2");
  }

  @Test
  void skipsSectionsOfUcxConfThatAreForCertainProcessors() {
    assertThat(
            parse(
                new UcxConf(), "UCX_TLS=rc\n[Grace]\nCPU model=Grace\nUCX_TLS=dc\n[All]\nUCX_A=1"))
        .containsExactly("1 UCX_TLS=rc", "6 UCX_A=1");
  }
}
