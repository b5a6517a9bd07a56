title: The job ended before its ranks had finished, so leaks were not checked
raised-by: CheckVerdict
severity: undecided
why: >-
  Requests and other handles that are still open are not reported, because the program might have
  released them later.
fixes:
  - text: Check a run in which all ranks reach MPI_Finalize.
    command: weft run --check -- PROGRAM
