title: "TCP costs up to {cost}, while the RDMA port {port} is active"
raised-by: ProfileVerdict
severity: degraded
why: >
  The job did not use the fast fabric. weft's probe could not use it either, even when set to, so
  something is missing or broken.
fixes:
  - text: Let weft find what keeps the MPI from the adapter.
    command: weft doctor --fix
