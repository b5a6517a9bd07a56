title: The launcher and the ranks have versions of PMIx that do not agree
role: symptom
match:
  - 'PMIX ERROR: (PMIX_ERR_)?(UNPACK.[A-Z_-]{4,30}|PACK.MISMATCH|UNKNOWN.DATA.TYPE) in file'
  - A version of PMIx was detected that is too old
severity: failed
why: >-
  One side could not decode what the other sent. The program uses another Open MPI or PMIx than
  mpirun or Slurm, as is common with containers and conda.
fixes:
  - text: >-
      Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
      Compare these, and correct PATH and LD_LIBRARY_PATH.
    command: which mpirun; mpirun --version; ldd ./program | grep mpi
  - text: >-
      Build Open MPI with the PMIx that the launcher uses (--with-pmix), or choose the fitting
      plugin of srun --mpi=list.
  - text: Keep PMIx's data out of shared memory. That costs only a little memory and start-up time.
    env: {PMIX_MCA_gds: hash}
cases:
  - when: {sign: [ran-on]}
    severity: degraded
    why: >-
      One side could not decode a record from the other, and the program ran on. The two have
      different versions of PMIx, which may fail in other jobs.
explains:
  - openmpi-init-failed
sources:
  - openpmix/openpmix src/mca/bfrops/base/bfrop_base_unpack.c
examples:
  - text: '[node1:71] PMIX ERROR: UNPACK-INADEQUATE-SPACE in file client/pmix_client.c at line 230'
    expect: failed
  - text: PMIx version 4.2.2
    expect: silent
