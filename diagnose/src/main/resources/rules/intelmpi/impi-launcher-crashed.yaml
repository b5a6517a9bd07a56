title: Intel MPI's launcher itself crashed
stack: Intel MPI
match:
  - '(?:Segmentation fault|Floating point exception)\s*(?:\(core dumped\)\s*)?mpiexec\.hydra'
severity: failed
why: >-
  mpiexec.hydra died before the program ran. The 2019 releases do so while they read the processor
  topology, on newer CPUs or when a cpuset gives the job part of a node.
fixes:
  - text: Use the other topology library.
    env: {I_MPI_HYDRA_TOPOLIB: ipl}
  - text: Upgrade to a newer Intel MPI; under Slurm, launch with srun.
explains: [arithmetic-fault]
sources:
  - Intel MPI 2021.17, the texts in libmpi.so and mpiexec.hydra
  - https://github.com/easybuilders/easybuild-easyconfigs/issues/10314
examples:
  - text: |
      /opt/intel/bin/mpirun: line 103: 4711 Floating point exception(core dumped) mpiexec.hydra "$@" 0<&0
    expect: failed
    fix: I_MPI_HYDRA_TOPOLIB
  - text: mpiexec.hydra -n 2 ./a.out
    expect: silent
