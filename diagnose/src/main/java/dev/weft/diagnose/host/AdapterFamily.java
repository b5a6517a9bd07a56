package dev.weft.diagnose.host;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What drives a line of adapters.
 *
 * @param devicePrefix how the kernel's names for its devices start
 * @param driver the PCI driver
 * @param module the kernel module that makes an RDMA device of the card
 * @param provider the user-space driver
 * @param incidental whether servers come with such a card for plain Ethernet, so that its RDMA side
 *     lying idle is no fault
 * @param servedByUcx false where MPIs go through PSM or libfabric
 */
public record AdapterFamily(
    String devicePrefix,
    String driver,
    String module,
    String provider,
    boolean incidental,
    boolean servedByUcx) {
  private static final AdapterFamily MLX4 =
      new AdapterFamily("mlx4", "mlx4_core", "mlx4_ib", "mlx4", false, true);
  private static final AdapterFamily MLX5 =
      new AdapterFamily("mlx5", "mlx5_core", "mlx5_ib", "mlx5", false, true);
  private static final AdapterFamily HFI =
      new AdapterFamily("hfi1", "hfi1", "hfi1", "hfi1verbs", false, false);
  private static final AdapterFamily QIB =
      new AdapterFamily("qib", "ib_qib", "ib_qib", "ipathverbs", false, false);
  private static final AdapterFamily EFA =
      new AdapterFamily("efa", "efa", "efa", "efa", false, false);
  private static final List<AdapterFamily> ALL =
      List.of(
          MLX4,
          MLX5,
          HFI,
          QIB,
          EFA,
          new AdapterFamily("rxe", "rdma_rxe", "rdma_rxe", "rxe", false, true),
          new AdapterFamily("siw", "siw", "siw", "siw", false, false),
          new AdapterFamily("cxgb4", "cxgb4", "iw_cxgb4", "cxgb4", true, false),
          new AdapterFamily("irdma", "ice", "irdma", "irdma", true, false),
          new AdapterFamily("i40iw", "i40e", "irdma", "irdma", true, false),
          new AdapterFamily("bnxt_re", "bnxt_en", "bnxt_re", "bnxt_re", true, true),
          new AdapterFamily("qedr", "qede", "qedr", "qedr", true, false),
          new AdapterFamily("mana", "mana", "mana_ib", "mana", true, false),
          new AdapterFamily("usnic", "enic", "usnic_verbs", "usnic", true, false));

  /** By the driver too, because udev renames devices after their slot: {@code ibp59s0}. */
  public static Optional<AdapterFamily> of(RdmaAdapter adapter) {
    return ALL.stream()
        .filter(
            family ->
                family.driver.equals(adapter.driver())
                    || adapter.name().startsWith(family.devicePrefix))
        .findFirst();
  }

  /** Empty for Slingshot's card, which never becomes an RDMA device of the kernel. */
  public static Optional<AdapterFamily> of(PciAdapter card) {
    return Optional.ofNullable(
        switch (card.model()) {
          case "Omni-Path" -> HFI;
          case "InfiniBand HCA" -> QIB;
          case "Elastic Fabric Adapter" -> EFA;
          case "ConnectX", "ConnectX-2", "ConnectX-3", "ConnectX-3 Pro" -> MLX4;
          default ->
              Stream.of("Connect", "BlueField", "Mellanox").anyMatch(card.model()::startsWith)
                  ? MLX5
                  : null;
        });
  }
}
