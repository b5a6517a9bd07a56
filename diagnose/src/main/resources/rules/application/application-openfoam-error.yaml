title: OpenFOAM stopped with an error of its own
match:
  - FOAM FATAL (IO )?ERROR
lines: 3
severity: failed
role: application
why: >-
  The application, not MPI, failed: OpenFOAM refused its case, and then called MPI_Abort. The lines
  after its banner give the error.
fixes:
  - text: >-
      Fix the application's own error: correct the file, keyword or boundary condition that it
      names.
  - text: Run decomposePar again, and start as many ranks as numberOfSubdomains, with -parallel.
    first: {message: ['polyMesh|processor\d|number of processor|decomposeParDict']}
cases:
  - when: {message: [on 1 processor], not: {sign: [launcher]}, log: ['-parallel\b']}
    title: OpenFOAM was given -parallel, but no launcher started it
    why: The option only tells the solver to expect other ranks. The command line shows no mpirun or srun.
    fixes:
      - text: Start it with mpirun, on as many ranks as numberOfSubdomains.
        command: mpirun -n N SOLVER -parallel
  - when: {message: ['on 1 processor|dummy Pstream']}
    why: >-
      OpenFOAM was started with -parallel but sees no other rank. Either mpirun belongs to another
      MPI than OpenFOAM was built with, or its MPI layer (Pstream) was not built.
    fixes:
      - text: >-
          Use the mpirun of the same MPI that OpenFOAM was built with, after sourcing OpenFOAM's
          bashrc; or rebuild src/Pstream with this MPI. Without a launcher, start it as mpirun -n N.
sources:
  - OpenFOAM/OpenFOAM-dev src/OpenFOAM/db/error/error.C
  - OpenFOAM/OpenFOAM-dev src/OpenFOAM/global/argList/argList.C
examples:
  - text: "$ icoFoam -parallel\n--> FOAM FATAL ERROR:\nattempt to run parallel on 1 processor"
    expect: failed
    fix: "mpirun -n N SOLVER"
  - text: |
      [1] --> FOAM FATAL IO ERROR:
      [1] keyword nu is undefined
    expect: failed
  - text: Create mesh for time = 0
    expect: silent
