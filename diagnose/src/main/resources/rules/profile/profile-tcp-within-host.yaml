title: "TCP between the ranks of one host costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  Their messages pass through the kernel's network stack, and not through shared memory. A setting
  has turned that off, or it could not be set up.
fixes:
  - text: Allow the shared-memory btl, which is vader, or sm from version 5 on.
    when: {stack: [Open MPI], nodes: many, setting: {OMPI_MCA_btl: '\A\w'}}
    env: {OMPI_MCA_btl: '{OMPI_MCA_btl},vader'}
  - text: Use shared memory within a host.
    when: {stack: [Intel MPI], nodes: many, setting: {I_MPI_FABRICS: '\Aofi'}}
    env: {I_MPI_FABRICS: 'shm:ofi'}
  - text: Let ranks of one host find each other.
    when: {nodes: many, setting: {MPIR_CVAR_NOLOCAL: ""}}
    env: {MPIR_CVAR_NOLOCAL: "0"}
  - text: See which setting or fault keeps the MPI from shared memory.
    command: weft doctor --fix -n 2
