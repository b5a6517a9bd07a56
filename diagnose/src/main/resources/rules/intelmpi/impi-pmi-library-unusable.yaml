title: Intel MPI cannot use the library in I_MPI_PMI_LIBRARY
stack: Intel MPI
match:
  - 'MPI startup\(\): Error: Could not open'
  - Could not auto detect PMI version
  - 'MPI startup\(\): .{0,20}PMI2?_\w+ not found'
severity: failed
why: >-
  The file is missing on this node or in this container, or it is not the kind of PMI library that
  its name suggests.
fixes:
  - text: >-
      Point I_MPI_PMI_LIBRARY at Slurm's libpmi2.so as the compute nodes see it, and use srun
      --mpi=pmi2.
    command: srun find /usr/lib64 /usr/lib /opt -name "libpmi*.so*"
  - text: If you do not use srun, unset I_MPI_PMI_LIBRARY.
    command: unset I_MPI_PMI_LIBRARY
explains: [mpich-pmi-failed]
sources:
  - Intel MPI 2021.17, the texts in libmpi.so and mpiexec.hydra
examples:
  - text: 'MPI startup(): Error: Could not open /opt/slurm/lib/libpmi2.so'
    expect: failed
  - text: 'Error: Could not open input.dat'
    expect: silent
