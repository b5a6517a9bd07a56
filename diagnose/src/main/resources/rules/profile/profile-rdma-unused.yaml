title: "TCP costs up to {cost}, while the RDMA port {port} is active"
raised-by: ProfileVerdict
severity: degraded
why: >
  The job passed the fast fabric over. Asking for it did not get weft's probe there either, so
  something is missing or broken.
fixes:
  - text: Let weft find what keeps the MPI from the adapter.
    command: weft doctor --fix
