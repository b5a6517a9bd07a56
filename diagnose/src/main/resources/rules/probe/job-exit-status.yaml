title: The launcher {detail}
raised-by: RunProblemCheck
severity: failed
role: aftermath
why: >
  Nothing in the job's output names a fault of MPI. A launcher exits as its first failing rank
  did, so the status is most likely the program's own.
