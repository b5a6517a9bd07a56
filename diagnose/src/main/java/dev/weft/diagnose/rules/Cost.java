package dev.weft.diagnose.rules;

import java.util.Map;
import java.util.regex.Pattern;

/** What a setting that a rule asks for takes from a job. */
enum Cost {
  /** The traffic between nodes moves to TCP, or may. */
  FABRIC(
      "That is slower where the nodes have a fast fabric.",
      "FI_PROVIDER=(tcp|sockets)|I_MPI_FABRICS=.*tcp|OMPI_MCA_pml=(ob1|\\^ucx)"
          + "|UCX_TLS=(tcp|\\^ib).*"),
  /** A fast path is turned off. Not one that the message shows to be useless here anyway. */
  SPEED(
      "That costs speed.",
      "UCX_TLS=\\^(sm|cuda_ipc).*|MPIR_CVAR_NOLOCAL=1|I_MPI_FABRICS=ofi|I_MPI_COLL_INTRANODE=pt2pt"
          + "|\\w+(IPC_ENABLED|use_cuda_ipc|want_cuda_gdr|leave_pinned|LAZY_MEM_UNREGISTER)=0"
          + "|MPIR_CVAR_CH4_(IPC_GPU_P2P_THRESHOLD=.*|OFI_ENABLE_RMA=0)|FI_MR_CACHE_MAX_COUNT=0"
          + "|UCX_(RCACHE_ENABLE|CUDA_IPC_CACHE|IB_GPU_DIRECT_RDMA)=n"
          + "|FI_CXI_RX_MATCH_MODE=software"),
  GPU_SUPPORT(
      "A program that hands GPU memory to MPI then crashes.",
      "MPICH_GPU_SUPPORT_ENABLED=0|MPIR_CVAR_ENABLE_GPU=0");

  private static final Pattern ADMISSION = Pattern.compile("(?i)\\b(slow|costs?\\b|idle)");

  private final String warning;
  private final String settings;

  Cost(String warning, String settings) {
    this.warning = warning;
    this.settings = settings;
  }

  boolean isOf(Map<String, String> wanted) {
    return wanted.entrySet().stream()
        .anyMatch(one -> (one.getKey() + "=" + one.getValue()).matches(settings));
  }

  /** A fix's text, which then names the cost. */
  String statedIn(String text) {
    return this != GPU_SUPPORT && ADMISSION.matcher(text).find() ? text : text + " " + warning;
  }
}
