title: 'The buffer of {site|a call} changed while it was being sent'
raised-by: LocalFaults
severity: degraded
why: >
  Until the operation is complete, MPI may read the buffer at any time. Whether the old or the new
  data arrive depends on timing and on the size of the message.
fixes:
  - text: >-
      Complete the operation before writing to its buffer, or send from a copy.
