package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.ucx.Lanes;
import dev.weft.diagnose.stack.ucx.Resource;
import dev.weft.diagnose.stack.ucx.Ucx;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** The test by which pml ucx decides whether the hardware is worth it. */
final class PmlUcx {
  static final String[] TRANSPORTS = {"pml_ucx_tls", "opal_common_ucx_tls"};
  static final String[] DRIVERS = {"pml_ucx_devices", "opal_common_ucx_devices"};

  private static final String USUAL_TRANSPORTS =
      "rc_verbs,ud_verbs,rc_mlx5,dc_mlx5,ud_mlx5,cuda_ipc,rocm_ipc";
  private static final int FULL_PRIORITY = 51;
  private static final int BELOW_OB1 = 19;

  private final Mca mca;
  private final JobSetup setup;

  PmlUcx(Mca mca) {
    this.mca = mca;
    this.setup = mca.setup();
  }

  /** Whether this version is known to have the gate. */
  boolean exists() {
    return setup.is(">=4.1.1") || setup.is(">=4.0.6 <4.1");
  }

  /** Whether it is known to stop a UCX without RDMA. A GPU's IPC transport opens it too. */
  boolean refusesTcp() {
    return exists()
        && mca.setting(TRANSPORTS).isEmpty()
        && setup
            .find(UcxTransports.class)
            .filter(listed -> listed.names().stream().noneMatch(name -> name.endsWith("_ipc")))
            .isPresent();
  }

  ComponentOffer offer() {
    Lanes lanes = new Lanes(setup);
    int full = mca.priority("pml", "ucx", FULL_PRIORITY);
    Optional<List<Resource>> enabled = lanes.enabled();
    if (!exists() || enabled.isEmpty()) {
      return new ComponentOffer("ucx", full, "", lanes.select());
    }
    String transports = mca.value(TRANSPORTS).orElse(USUAL_TRANSPORTS);
    List<Resource> accepted =
        enabled.get().stream()
            .filter(
                one ->
                    transports.equals("any") || NameList.parse(transports).allows(one.transport()))
            .toList();
    if (accepted.isEmpty()) {
      return ComponentOffer.withdrawn("ucx", shortage());
    }
    String drivers = mca.value(DRIVERS).orElse("mlx*");
    return drivers.equals("any") || accepted.stream().anyMatch(one -> isDrivenBy(one, drivers))
        ? new ComponentOffer("ucx", full, "", lanes.select())
        : new ComponentOffer(
            "ucx",
            BELOW_OB1,
            "no device's driver matches pml_ucx_devices=" + drivers,
            lanes.select());
  }

  private String shortage() {
    if (mca.setting(TRANSPORTS).isPresent()) {
      return "UCX has no transport in " + mca.cite(TRANSPORTS);
    }
    boolean offered = setup.find(UcxTransports.class).filter(UcxTransports::offersRdma).isPresent();
    String narrowing = new Lanes(setup).allowsRdma() ? Ucx.DEVICES : Ucx.TLS;
    return offered
        ? setup.cite(narrowing) + " leaves UCX no RDMA transport"
        : "UCX has no RDMA transport here";
  }

  private boolean isDrivenBy(Resource resource, String globs) {
    return setup.activePorts().stream()
        .filter(port -> port.name().equals(resource.device()) && !port.adapter().software())
        .map(port -> Objects.requireNonNullElse(port.adapter().driver(), port.device()))
        .anyMatch(
            driver ->
                NameList.parse(globs).names().stream()
                    .anyMatch(glob -> FilenameUtils.wildcardMatch(driver, glob)));
  }
}
