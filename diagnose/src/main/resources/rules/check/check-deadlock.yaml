title: 'Deadlock in {calls|MPI}: {cycle|ranks wait for each other}'
raised-by: Review
severity: failed
why: >
  Each of these ranks waits for one that cannot act either, and no message that would release one
  is under way. So weft ended the job.
fixes:
  - text: >-
      Break the cycle: post receives first (MPI_Irecv), or use MPI_Sendrecv. A send may wait for
      its receive, even if short ones get through. Check peers, tags and the number of messages.
