title: mpirun could not pass its standard input to a rank
stack: Open MPI
match:
  - 'contact information is unknown in file \S{0,200}iof_hnp\.c'
severity: undecided
why: >-
  Without --stdin this is noise: rank 0 of a short job ended before its input did. With --stdin all,
  the ranks on mpirun's own host get no input, and with a rank that the job lacks, none does. A rank
  that reads then waits for ever.
fixes:
  - text: If the job has ended by itself, nothing is needed.
  - text: If it hangs, drop --stdin and have each rank open the input itself.
    command: mpirun sh -c 'exec PROGRAM <INPUT'
cases:
  - when: {sign: [finished]}
    severity: harmless
    why: >-
      The job ended normally, so no rank was left waiting for input. Open MPI 5 prints this now and then
      when rank 0 of a short job ends before its input does.
    fixes:
      - text: Nothing is needed. If the program reads no input, mpirun --stdin none avoids the line.
sources:
  - openpmix/prrte src/mca/iof/hnp/iof_hnp.c
  - https://github.com/openpmix/prrte/commit/d32104740348c2ca5c50c5c18ec74a5288a78a87
examples:
  - text: '[node1:00114] PRTE ERROR: A message is attempting to be sent to a process whose contact information is unknown in file iof_hnp.c at line 217'
    expect: undecided
    fix: drop --stdin
  - text: |
      LAMMPS (2 Aug 2023)
      Total wall time: 0:00:00
      [n7:31] PRTE ERROR: A message is attempting to be sent to a process whose contact information is unknown in file ../../src/mca/iof/hnp/iof_hnp.c at line 222
    expect: harmless
  - text: '[n7:31] PRTE ERROR: A message is attempting to be sent to a process whose contact information is unknown in file rml_send.c at line 70'
    expect: silent
