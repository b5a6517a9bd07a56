title: The launcher and the MPI library do not belong together
match:
  - 'launcher and library do not match'
severity: failed
why: >
  Under another MPI's launcher, a program crashes in MPI_Init, or each rank runs alone as rank 0
  of 1 and exits 0.
fixes:
  - text: Use the library's own launcher.
    command: weft run --mpi {detail|LAUNCHER} -- PROGRAM
  - text: >
      Build the program with this launcher's mpicc, and see that neither LD_LIBRARY_PATH nor
      WEFT_MPI_LIBRARY leads to another MPI.
    command: ldd PROGRAM | grep libmpi
sources:
  - docs/run.md
examples:
  - text: >
      weft: launcher and library do not match: /usr/bin/orterun belongs to Open MPI 4.1.4, but
      /usr/lib/x86_64-linux-gnu/libmpich.so.12 is MPICH 4.0.2.
    expect: failed
  - text: "weft: loaded /usr/lib/x86_64-linux-gnu/libmpich.so.12: MPICH 4.0.2"
    expect: silent
