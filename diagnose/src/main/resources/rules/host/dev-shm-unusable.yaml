title: /dev/shm is missing or not writable
raised-by: LimitsCheck
severity: degraded
why: >
  Ranks on one host talk through files there. Without it, an MPI takes a slower way or fails to
  start.
fixes:
  - text: Ask an admin to mount a tmpfs there that everyone may write to.
    command: sudo mount -t tmpfs -o mode=1777 tmpfs /dev/shm
sources:
  - open-mpi/ompi docs/tuning-apps/networking/shared-memory.rst
  - open-mpi/ompi opal/mca/btl/sm/btl_sm_component.c
