title: '{site|A call} can deadlock: {cycle|ranks would wait for each other}'
raised-by: UnbufferedReplay
severity: degraded
why: >
  The job got through only because MPI buffered a send, or let a rank leave a collective early. MPI
  guarantees neither, so the job can hang with longer messages or on another network.
fixes:
  - text: >-
      Post receives first (MPI_Irecv), or use MPI_Sendrecv. If one rank sends before a collective,
      the other must post its receive before that collective too.
