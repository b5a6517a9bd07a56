title: 'Messages of {site|a call} are never received'
raised-by: MessageMismatches
severity: degraded
why: >
  The receiver finished without them. The send returned only because MPI buffered it, and would hang
  with a longer message or on another network.
fixes:
  - text: >-
      Add the missing receive or drop the send. Check the tag, the communicator and the number of
      messages on both sides.
