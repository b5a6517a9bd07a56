title: MPI could not talk to the launcher that started it
role: symptom
match:
  - PMI2_Job_GetId returned
  - PMI_Init returned
  - PMI2_Init returned
  - PMIx_Init returned
  - 'PMI_KVS_\w+ returned'
  - 'PMI2_KVS_\w+ returned'
  - PMIx_Get returned
  - PMIx_Fence returned
  - PMIx_Put returned
  - 'PMI_Get_\w+ returned'
  - PMI_Barrier returned
  - PMI2 init failed
  - PMI_Init failed
  - 'MPIR_pmi_init\(\d+\)'
  - 'MPIR_pmi_kvs_(?:get|put)\(\d+\)'
  - PMI_Allgather failed
  - 'PMI2 KVS_\w+ failed'
  - Unable to write to PMI_fd
  - buf=:cmd=init pmi_version
  - rc == PMI2?_SUCCESS
  - 'PMI_Init\(\) fail'
severity: failed
why: >-
  In MPI_Init the ranks exchange addresses through the launcher (PMI), and that failed. The
  launcher and the library's PMI client do not fit: srun without the right --mpi, a PMI library
  named while mpirun starts the job or nothing does, or another MPI's launcher.
fixes:
  - text: >-
      Under srun, choose the interface that the library was built for (pmi2, pmix or cray_shasta;
      see srun --mpi=list). With Intel MPI, point I_MPI_PMI_LIBRARY at the matching libpmi2.so.
    command: srun --mpi=pmi2 ./PROGRAM
    when: {not: {sign: [outside-slurm]}}
  - text: With Intel MPI under mpirun, or with no launcher, name no PMI library.
    command: unset I_MPI_PMI_LIBRARY
    when: {not: {stack: [MPICH, MVAPICH, Cray MPICH, Open MPI]}}
  - text: >-
      Start the program with the mpiexec of the MPI that it was built with, not another MPI's
      mpirun. Check that these two paths belong to one installation.
    command: which mpiexec; ldd ./PROGRAM | grep libmpi
cases:
  - when: {near: [Unable to write to PMI_fd, 'fd=\d+ buf=:cmd=init']}
    title: The process inherited a connection to the launcher that is closed
    why: >-
      PMI_FD names a descriptor that this process does not have. An MPI program was started from
      inside a rank of another job (system(), subprocess), or a wrapper such as sudo, a container
      runtime or a debugger closed the descriptor.
    fixes:
      - text: >-
          To run an MPI program from within a rank, clear the inherited PMI variables first, and
          give it a launcher of its own.
        command: env -u PMI_FD -u PMI_RANK -u PMI_SIZE mpiexec -n 1 ./PROGRAM
      - text: Behind a wrapper, connect by a port in place of a descriptor.
        command: mpiexec -pmi-port -n 2 ./PROGRAM
      - text: >-
          Start the program with the mpiexec of the MPI that it was built with, not another MPI's
          mpirun. Check that these two paths belong to one installation.
        command: which mpiexec; ldd ./PROGRAM | grep libmpi
  - when: {message: [PMI_Allgather failed, KVS_Fence, PMI_Barrier returned]}
    title: The ranks could not exchange their addresses in MPI_Init
    why: >-
      All ranks meet through the launcher (PMI), and one did not arrive. Usually it had died or
      its node is faulty; if it fails every time, the launcher does not fit the library.
    fixes:
      - text: >-
          Look for a rank that died first: an earlier error, a segmentation fault, or an
          out-of-memory kill in dmesg or the scheduler's record.
      - text: Run again, and exclude a node that fails repeatedly.
      - text: >-
          Start the program with the mpiexec of the MPI that it was built with, not another MPI's
          mpirun. Check that these two paths belong to one installation.
        command: which mpiexec; ldd ./PROGRAM | grep libmpi
sources:
  - pmodels/mpich src/util/mpir_pmi.c
  - pmodels/mpich src/mpi/errhan/errnames.txt
examples:
  - text: |
      MPIR_Init_thread(143):
      MPIR_pmi_init(130)...: PMI2_Job_GetId returned 14
    expect: failed
    fix: '--mpi=pmi2'
  - text: PMI_RANK=3
    expect: silent
