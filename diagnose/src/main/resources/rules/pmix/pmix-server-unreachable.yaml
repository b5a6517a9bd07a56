title: The ranks could not reach the launcher's PMIx server
role: symptom
match:
  - 'OPAL ERROR: .{1,30} in file \S*(pmix|ext)\d\w{0,2}_client\.c'
  - 'PMIX ERROR: (PMIX_ERR_)?(UNREACH\w{0,4}|INVALID.CRED\w{0,6}|HANDSHAKE.FAILED|PMIX TEMPORARILY UNAVAILABLE) in file \S*(client|ptl_|usock)'
  - PMIx_Init failed for the following reason
help:
  - help-mpi-runtime.txt / no-pmi
severity: failed
why: >-
  MPI_Init asks the launcher who the other ranks are. The launcher offers no PMIx, has a version
  that this library cannot talk to, or its socket is hidden from the rank by a container or a change
  of user.
fixes:
  - text: Under Slurm, use srun --mpi=pmix, or mpirun instead of srun.
    command: srun --mpi=list
    when: {not: {sign: [outside-slurm]}}
  - text: >-
      Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
      Compare these, and correct PATH and LD_LIBRARY_PATH.
    command: which mpirun; mpirun --version; ldd ./program | grep mpi
  - text: >-
      With containers, use the same Open MPI and PMIx inside as outside, share /tmp, and keep the
      PMIX_ variables; try PMIX_MCA_gds=hash and PMIX_MCA_psec=native.
    first: {sign: [container], not: {sign: [slurm]}}
explains:
  - openmpi-init-failed
sources:
  - open-mpi/ompi opal/mca/pmix/pmix3x/pmix3x_client.c
  - open-mpi/ompi ompi/runtime/ompi_rte.c
examples:
  - text: '[node1:00153] OPAL ERROR: Unreachable in file ext3x_client.c at line 112'
    expect: failed
  - text: pmix:client init complete
    expect: silent
