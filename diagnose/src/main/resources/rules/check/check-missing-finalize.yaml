title: The program exited on {ranks|a rank} without reaching {finalize|MPI_Finalize}
raised-by: CheckVerdict
severity: failed
role: symptom
explains: [check-deadlock, java-rank-exited]
why: >
  Messages may be lost, and the other ranks wait in vain or are killed. Some launchers still exit
  with status 0. Leaks cannot be checked in such a run.
fixes:
  - text: >-
      Let every rank reach {finalize|MPI_Finalize}. To give up on an error, call MPI_Abort (in Java,
      abort).
