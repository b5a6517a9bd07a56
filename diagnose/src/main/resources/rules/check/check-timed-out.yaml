title: At the limit of --timeout, the job was inside MPI on {inside|some ranks}
raised-by: CheckVerdict
severity: failed
explains: [job-timed-out]
why: >
  No deadlock was proven: a rank was still computing or polling, a message was under way, or
  threads could have acted. weft ended the ranks on every host.
fixes:
  - text: Look at the ranks that the others wait for. If those are at work, allow more time.
