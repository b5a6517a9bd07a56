title: '{site|A call} receives into a buffer that is in use'
raised-by: LocalFaults
severity: degraded
why: >
  The request of {other|another call} was not complete, and MPI may still read or write that
  memory. The data then depend on timing and on the size of the message.
fixes:
  - text: Complete that request before the receive, or give each operation a buffer of its own.
