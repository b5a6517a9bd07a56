title: "Starting MPI costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  The ranks wait for each other in MPI_Init. The usual causes are libraries on a slow file system,
  host names that resolve slowly, and a transport that waits for a time-out.
fixes:
  - text: See whether a program that does nothing else starts as slowly.
    command: weft doctor
