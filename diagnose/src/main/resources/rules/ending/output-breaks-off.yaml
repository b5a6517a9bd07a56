title: The output breaks off {where|before the job has ended}
raised-by: RuleEngine
severity: undecided
why: >
  The program did not reach its end in this text, and nothing says why. It may still be running or
  hanging, it may have been killed at a time or memory limit, or the disk was full. A killed program
  also loses the output that was still in its buffer.
fixes:
  - text: >-
      If the job still runs, see what its ranks are doing. Without a scheduler, name its mpirun with
      --pid.
    command: weft attach JOBID
  - text: >-
      If it has ended, ask the scheduler whether it met its time or memory limit. Without one, give
      weft the job's stderr and exit status as well.
    command: weft explain --job JOBID
  - text: See whether the file system or your quota was full.
    command: df -h .; quota -s
examples:
  - {text: "LAMMPS (2 Aug 2023)\nStep Temp\n0 1.44\n", expect: undecided}
  - {text: "LAMMPS (2 Aug 2023)\nStep Temp\n0 1.44\nTotal wall time: 0:00:01\n", expect: silent}
  - {text: "t 1 e 0.25 p 3.5\nt 2 e 0.50 p 3.1\nt 3 e 0.7", expect: undecided}
  - {text: "t 1 e 0.25 p 3.5\nt 2 e 0.50 p 3.1\nt 3 e 0.75 p 3.0", expect: silent}
