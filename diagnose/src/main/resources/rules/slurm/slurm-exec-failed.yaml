title: Slurm could not start the program on the node
match:
  - 'error: execve\(\):'
severity: failed
why: >-
  The file is missing on that node, is not on the PATH, or is not executable; or a script's first
  line names an interpreter that is missing. A misplaced srun option is also taken for the program's
  name.
fixes:
  - text: >-
      Give the program's full path, on a file system that all nodes share, and load its module in
      the job script.
    command: srun ls -l PROGRAM
  - text: >-
      For "Permission denied", use chmod +x. For "Exec format error" or "bad interpreter", check the
      #! line and the node's architecture.
    first: {message: ['Permission denied|Exec format|bad interpreter']}
sources:
  - SchedMD/slurm src/slurmd/slurmstepd/task.c
examples:
  - text: 'slurmstepd-node1: error: execve(): /home/ann/./nothing: No such file or directory'
    expect: failed
  - text: execve("./solver", ["./solver"], 0x7ffd) = 0
    expect: silent
