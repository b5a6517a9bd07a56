title: 'Deadlock in {calls|MPI}: {cycle|ranks wait for each other}'
raised-by: CheckVerdict
severity: failed
why: >
  Each of these ranks waits for another that is blocked or has finished, and no message in transit
  can release any of them. So weft ended the job.
fixes:
  - text: >-
      Break the cycle: post receives first (MPI_Irecv), or use MPI_Sendrecv. A send may wait for
      its receive, even if short ones get through. Check peers, tags and the number of messages.
