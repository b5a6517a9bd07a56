title: The hosts run different kernels
raised-by: OutlierHostsCheck
severity: harmless
why: >
  MPI does not mind. But drivers come with the kernel, so look here first if only these hosts are
  slow or fail.
fixes:
  - text: Boot the hosts that differ into the usual kernel at the next maintenance.
sources:
  - linux-rdma/rdma-core README.md
