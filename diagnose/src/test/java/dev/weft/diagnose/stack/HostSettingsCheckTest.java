package dev.weft.diagnose.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.settings.SettingsChecks;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.diagnose.stack.ucx.UcxConf;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that need a host's facts, and so can have no example in their files. */
final class HostSettingsCheckTest {
  private static final String DEBIAN = "btl = ^uct,openib,ofi\npml = ^ucx\nosc = ^ucx,pt2pt\n";

  @Test
  void theLineThatTurnsUcxOffIsQuoted() {
    Site site = Site.openMpi("4.1.4").mellanox().file(Setting.Origin.SYSTEM_FILE, DEBIAN);
    assertThat(detections(site))
        .singleElement()
        .satisfies(
            detection -> {
              assertThat(detection.rule()).isEqualTo("system-file-forces-tcp");
              assertThat(detection.evidence())
                  .containsExactly(new Evidence("/etc/site.conf", 2L, "pml = ^ucx"));
              assertThat(detection.fixes().getFirst().env())
                  .isEqualTo(Map.of("OMPI_MCA_pml", "ucx"));
            });
  }

  @Test
  void theSameFileIsNoFaultWithoutAnAdapter() {
    assertThat(detections(Site.openMpi("4.1.4").file(Setting.Origin.SYSTEM_FILE, DEBIAN)))
        .isEmpty();
  }

  @Test
  void tcpThatWasChosenWithViaIsNoFault() {
    Site site = Site.mpich("ucx").mellanox();
    MpiVariables.settingsIn(
            MpiStacks.steer(Via.parse("tcp:eno1"), site.facts()),
            Setting.Origin.COMMAND_LINE,
            "--via")
        .forEach(site::and);
    assertThat(detections(site)).isEmpty();
    assertThat(rules(Site.mpich("ucx").mellanox().with("UCX_NET_DEVICES=eno1")))
        .containsExactly("settings-force-tcp");
  }

  @Test
  void anInterfaceThatLibfabricWouldIgnoreIsNamed() {
    assertThat(rules(new Site("Intel MPI", "2021.9").with("FI_TCP_IFACE=eth0")))
        .containsExactly("setting-no-such-interface");
  }

  @Test
  void aSettingThatTheOverrideFileHidesIsNamed() {
    Site site = Site.openMpi("4.1.6").with("--mca pml cm");
    assertThat(rules(site.file(Setting.Origin.OVERRIDE_FILE, "pml = ob1")))
        .containsExactly("setting-overridden");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tcp,self\r",
        "\"tcp,self\"",
        "'tcp,self'",
        "\u00a0tcp,self",
        "tcp,self  # no RDMA"
      })
  void whatOpenMpiTakesIntoAValueIsNamedOnce(String value) {
    Site site = Site.openMpi("4.1.6").file(Setting.Origin.USER_FILE, "btl = " + value + "\n");
    assertThat(site.prediction()).isEqualTo("fails");
    assertThat(detections(site))
        .singleElement()
        .satisfies(
            detection ->
                assertThat(detection.fixes().getLast().env())
                    .isEqualTo(Map.of("OMPI_MCA_btl", "tcp,self")));
  }

  @Test
  void ucxTooTakesAHashCommentIntoAValue() {
    Site site = Site.mpich("ucx");
    new SettingsFile(Path.of("ucx.conf"), Setting.Origin.USER_FILE, new UcxConf())
        .parse("UCX_TLS = sm,tcp # no RDMA\r\n")
        .forEach(site::and);
    assertThat(detections(site))
        .extracting(detection -> detection.fixes().getLast().env())
        .containsExactly(Map.of("UCX_TLS", "sm,tcp"));
  }

  @Test
  void aCommentAfterANumberDoesNoHarm() {
    String file = "btl_tcp_links = 2 # two cables\n";
    assertThat(detections(Site.openMpi("4.1.6").file(Setting.Origin.USER_FILE, file))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--mca btl vader,self", "--mca btl ^tcp,^openib"})
  void aPredictedFailureIsFoldedUnderTheSettingThatCausesIt(String settings) {
    Facts facts = Site.openMpi("4.1.6").with(settings).facts();
    Detection predicted = Detection.of("failure-predicted", Evidence.of("model", "no btl"));
    assertThat(Diagnosis.of(facts, List.of(), List.of(predicted)).findings())
        .singleElement()
        .satisfies(
            cause ->
                assertThat(cause.consequences())
                    .extracting(Finding::id)
                    .containsExactly("failure-predicted"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--mca btl self,ofi",
        "--mca osc ucx",
        "--mca pml cm --mca mtl ofi",
        "--mca pml ob"
      })
  void aComponentThatIsNotInstalledIsNamedOnce(String settings) {
    Site site = Site.openMpi("5.0.3").with(settings);
    assertThat(site.prediction()).isEqualTo("fails");
    assertThat(rules(site)).containsExactly("setting-no-such-component");
  }

  @Test
  void aMissingMtlStopsNothingWhileAnotherPmlMayStepIn() {
    assertThat(rules(Site.openMpi("5.0.3").with("--mca mtl ofi"))).isEmpty();
  }

  @Test
  void aMisspeltComponentIsCorrected() {
    assertThat(detections(Site.openMpi("4.1.6").with("--mca btl tpc,self")))
        .extracting(detection -> detection.fixes().getFirst().env())
        .containsExactly(Map.of("OMPI_MCA_btl", "tcp,self"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[n1:211] PMIX ERROR: PMIX_ERR_UNREACH in file ptl_base_connection_hdlr.c at line 95",
        "A requested component was not found\nFramework: btl\nComponent: ofi"
      })
  void aMissingComponentIsTheCauseOfADeathWhateverOutputSurvived(String output) {
    RunProblem death =
        RunProblem.of(RunProblem.Kind.DIED, "in MPI_Init", Evidence.of("mpirun", "exited"));
    Facts facts = Site.openMpi("5.0.3").with("--mca btl ofi").and(death).facts();
    assertThat(Diagnosis.of(facts, List.of(Logs.of("output", output)), List.of()).findings())
        .extracting(finding -> finding.severity() + " " + finding.id())
        .containsExactly("failed setting-no-such-component");
  }

  @Test
  void aPatternOfDriversWithManyStarsIsMatchedAtOnce() {
    Site site = Site.openMpi("4.1.6").mellanox();
    assertThat(site.with("--mca pml_ucx_devices " + "*".repeat(200) + "x").reason("pml", "ucx"))
        .contains("no device's driver matches");
  }

  @Test
  void aGarbledAddressIsInNoSubnet() {
    Site site = Site.openMpi("4.1.6").link("eno2", NetInterface.Kind.PHYSICAL, "10..a/24");
    assertThat(site.with("--mca btl_tcp_if_include 10.0.0.0/8").prediction())
        .startsWith("tcp [eno1]");
  }

  private static List<String> rules(Site site) {
    return detections(site).stream().map(Detection::rule).toList();
  }

  private static List<Detection> detections(Site site) {
    return SettingsChecks.all().stream()
        .flatMap(check -> check.inspect(site.facts()).stream())
        .toList();
  }
}
