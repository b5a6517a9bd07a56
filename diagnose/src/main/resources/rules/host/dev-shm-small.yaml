title: /dev/shm has too little room for the ranks of one host
raised-by: LimitsCheck
severity: degraded
why: >
  Ranks on one host talk through files there, and this job's may take {needed}. When it fills up,
  a rank dies of a bus error that does not name the cause.
fixes:
  - text: >
      Start the container with a larger /dev/shm. In Kubernetes, mount an emptyDir with medium
      Memory there.
    command: docker run --shm-size=4g ...
    when: {sign: [container]}
  - text: See whether dead jobs left their files there.
    command: du -ah /dev/shm | sort -h | tail
  - text: Ask an admin to enlarge it.
    command: sudo mount -o remount,size=50% /dev/shm
    when: {not: {sign: [container]}}
sources:
  - open-mpi/ompi docs/tuning-apps/networking/shared-memory.rst
  - open-mpi/ompi opal/mca/btl/sm/btl_sm_component.c
