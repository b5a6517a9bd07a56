title: The hosts run different versions of Hydra
match:
  - UI version string does not match proxy version
  - 'Unrecognized PMI\s*\d*\s*command'
severity: failed
why: >-
  mpiexec, its proxies and the program's MPI library must come from one installation. Here one of
  them sent what the other does not understand.
fixes:
  - text: Install the same MPI version at the same path on every host.
  - text: >-
      Start the program with the mpiexec of the MPI that it was built with, not another MPI's
      mpirun. Check that these two paths belong to one installation.
    command: which mpiexec; ldd ./PROGRAM | grep libmpi
explains: [hydra-launch-failed]
sources:
  - pmodels/mpich src/pm/hydra/proxy/pmip_utils.c
  - pmodels/mpich src/pm/hydra/mpiexec/pmiserv_cb.c
examples:
  - text: |
      [proxy:0:1@node2] procinfo (pm/pmiserv/pmip_cb.c:760): UI version string does not match proxy version
    expect: failed
  - text: 'HYDRA build details:'
    expect: silent
