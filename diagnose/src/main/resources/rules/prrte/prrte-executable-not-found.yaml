title: mpirun cannot find or run {program|the program}
stack: Open MPI
match:
  - was unable to find the specified executable file
  - launch the specified application as it could not (access|find an exec)
  - 'or execute an executable:'
  - No executable was specified on the
  - could not find anything to do
help:
  - help-orterun.txt / orterun:exe-not-found
  - help-prun.txt / prun:exe-not-found
  - help-orterun.txt / orterun:exe-not-accessible
  - help-prun.txt / prun:exe-not-accessible
capture:
  - 'Executable: (?<program>[^\s:]{1,45})(\s|\z)'
  - 'Node: (?<node>[\w.-]+)'
when: {not: {near: [specified working directory]}}
severity: failed
why: >-
  The program is missing on {node|a node}, is not executable, or is not on PATH. mpirun also takes
  the first word that it does not know for the program, so a mistyped option or an empty variable
  ends here too.
fixes:
  - text: >-
      Give the full path, or ./name, and check that the file was built and is executable (chmod +x).
      A script needs its interpreter, as in mpirun python script.py.
  - text: 'Put it at the same path on every node: use a shared file system, or copy it.'
  - text: If the name shown is not your program, correct the option before it.
explains:
  - openmpi-spawn-failed
sources:
  - open-mpi/ompi orte/tools/orterun/help-orterun.txt
  - openpmix/prrte src/docs/show-help-files/help-prun.txt
examples:
  - text: |
      prterun was unable to find the specified executable file, and therefore did
         Node:       node1
         Executable: nosuch
    expect: failed
  - text: |
      --------------------------------------------------------------------------
      mpirun ... launch the specified application as it could not access
      or execute an executable:
      --------------------------------------------------------------------------
    expect: failed
  - text: 'Executable: ./app'
    expect: silent
