title: '{site|A call} can deadlock: {cycle|ranks would wait for each other}'
raised-by: UnbufferedReplay
severity: degraded
why: >
  The job got through only because MPI buffered a send, or let a rank leave a collective early. MPI
  need do neither, so longer messages or another network can hang it.
fixes:
  - text: >-
      Post receives first (MPI_Irecv), or use MPI_Sendrecv. Receive a message before a collective
      that its sender enters after the send.
