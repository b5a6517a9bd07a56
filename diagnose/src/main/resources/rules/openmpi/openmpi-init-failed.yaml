title: MPI_Init failed inside Open MPI
role: symptom
match:
  - 'It looks like "?(MPI_INIT|orte_init|opal_init|pmix_init|prte_init|MPI runtime init)\S{0,10} failed'
  - '\*\*\* An error occurred in MPI_Init'
  - 'ompi_mpi_init: \w+ failed'
  - ompi_mpi_instance_init failed
  - '--> Returned (value )?.{1,60} instead of'
help:
  - help-mpi-runtime.txt / mpi_init:startup:internal-failure
  - help-orte-runtime.txt / orte_init:startup:internal-failure
  - help-opal-runtime.txt / opal_init:startup:internal-failure
severity: failed
why: >-
  This notice follows every failure at start-up and does not name the cause. That is in an earlier
  message, if there is one. Most often the launcher and the library do not belong together, or a
  network component could not start.
fixes:
  - text: >-
      Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
      Compare these, and correct PATH and LD_LIBRARY_PATH.
    command: which mpirun; mpirun --version; ldd ./program | grep mpi
  - text: >-
      Under srun, add --mpi=pmix (or --mpi=pmi2 for an Open MPI built --with-pmi), or start the job
      with mpirun.
    when: {sign: [slurm]}
    first: {log: ["srun(?::| -)"]}
  - text: Try the plainest transports; if that works, the network component is at fault.
    command: mpirun --mca pml ob1 --mca btl self,tcp -n 2 ./program
  - text: >-
      Test this installation with a small job, and clear leftover OMPI_, PMIX_ and OPAL_PREFIX
      variables.
    command: weft doctor
sources:
  - open-mpi/ompi ompi/runtime/ompi_mpi_init.c
examples:
  - text: |
      [node1:00095] *** An error occurred in MPI_Init
      [node1:00095] *** on a NULL communicator
    expect: failed
  - text: It looks like orte_init failed for some reason
    expect: failed
  - text: calling MPI_Init
    expect: silent
