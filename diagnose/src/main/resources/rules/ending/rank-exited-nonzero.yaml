title: A rank ended with an error status
role: ending
match:
  - exited with non-zero status
  - a non-zero exit code
  - 'srun: error: \S+ tasks? [\d,-]+: Exited with exit code'
  - '= EXIT CODE: (?!(?:[679]|11)\b)-?\d'
  - '= EXIT STATUS: -?\d'
  - 'rank \d+ exited with code [1-9]'
  - 'weft: rank \d+ of \d+ \(pid \d+\) exited with status'
  - caused collective abort of all ranks
help:
  - help-errmgr-base.txt / normal-termination-but
capture:
  - '(?:Exit code:|exit code|exited with status|EXIT (?:CODE|STATUS):) (?<status>-?\d+)'
severity: failed
why: >
  The program returned status {status|other than 0}, and the launcher then ended the other ranks. MPI
  only reports this; the reason is the application's, and is not in this text.
fixes-from: application-failed
fixes:
  - text: Look for the application's own error above this notice, in stdout, and in its log files.
  - text: To rule MPI out, run the same input on one rank.
sources:
  - openpmix/prrte src/runtime/prte_quit.c
  - SchedMD/slurm src/srun/launch.c
examples:
  - {text: "srun: error: n3: task 7: Exited with exit code 2", expect: failed}
  - {text: "=   EXIT CODE: 1", expect: failed}
  - {text: "weft: rank 1 of 2 (pid 81) exited with status 3", expect: failed}
  - {text: "Exit code: 0", expect: silent}
