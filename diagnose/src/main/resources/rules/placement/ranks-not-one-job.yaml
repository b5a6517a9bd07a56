title: The ranks did not form one job; each runs alone as rank 0 of 1
raised-by: SingletonRanksCheck
severity: failed
why: >
  Every process believes that it is the only one, so the work is done several times over and nothing
  is shared. The launcher does not speak the start-up protocol of the MPI that the program is linked
  with, or the program was built without MPI.
fixes:
  - text: Give srun the protocol of your MPI - --mpi=pmix for Open MPI, --mpi=pmi2 for MPICH. Intel MPI also needs I_MPI_PMI_LIBRARY set to Slurm's libpmi2.so.
    command: srun --mpi=list
    when: {any: [{log: ['srun\s']}, {message: [SLURM_]}, {sign: [slurm]}]}
  - text: Use the mpirun or mpiexec of the same MPI that the program was built with. Compare the two.
    command: ldd PROGRAM | grep -i mpi; mpirun --version
  - text: For Python, rebuild mpi4py against the MPI whose launcher you use.
    command: pip install --no-cache-dir --force-reinstall --no-binary mpi4py mpi4py
    when: {log: [python, mpi4py]}
  - text: Where two MPIs are installed, remove one, or call the launcher by its full name, such as mpiexec.mpich.
explains: [launcher-library-mismatch]
examples:
  - {text: "mpirun -n 2 ./hi\nhi from rank 0 of 1\nhi from rank 0 of 1", expect: failed}
  - {text: "srun -n 8 ./app\nNumber of MPI processes: 1", expect: failed, fix: --mpi=pmix}
  - {text: "mpirun -n 3 ./hi\nI am rank 0\nI am rank 0\nI am rank 0", expect: failed}
  - {text: "mpirun -n 1 ./hi\nhi from rank 0 of 1\nmpirun -n 2 ./hi\nhi from rank 0 of 2\nhi from rank 1 of 2", expect: silent}
  - {text: "hi from rank 0 of 16\nhi from rank 0 of 16", expect: silent}
