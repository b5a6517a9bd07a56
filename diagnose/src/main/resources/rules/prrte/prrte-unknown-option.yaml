title: This mpirun does not know the option {option|given}
stack: Open MPI
match:
  - ': Error: unknown option "'
  - An unrecognized option was included on the
capture:
  - '(unknown option "|Option: )(?<option>-[\w-]{1,30})'
when: {message: ['(mpirun|mpiexec|orterun|prterun|oshrun)\S*(: Error| command line)']}
severity: failed
why: >-
  The launcher is Open MPI's. The option is mistyped, belongs to another version, or comes from
  MPICH or Intel MPI, whose mpirun the script may expect.
fixes:
  - text: Check that this is the launcher of the MPI that the program was built with.
    command: which mpirun; mpirun --version
  - text: >-
      Use Open MPI's spelling: --map-by ppr:N:node or -N for -ppn, -x NAME=VALUE for -genv and -env,
      --hostfile for -f, -H for -hosts. Options for the program go after its name.
    first: {message: ['"-{1,2}(?:ppn|genv\w*|env|f|hosts|perhost|machinefile)"']}
  - text: Otherwise remove the option; mpirun --help lists what this version takes.
sources:
  - open-mpi/ompi opal/util/cmd_line.c
  - openpmix/openpmix src/util/help-cli.txt
examples:
  - text: '/usr/bin/mpirun.openmpi: Error: unknown option "-ppn"'
    expect: failed
  - text: |
      An unrecognized option was included on the mpirun command line:
        Option: --ppn
    expect: failed
  - text: 'solver: Error: unknown option "-q"'
    expect: silent
