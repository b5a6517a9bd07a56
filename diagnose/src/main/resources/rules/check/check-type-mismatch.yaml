title: '{site|A call} receives other types than were sent'
raised-by: MessageMismatches
severity: degraded
why: >
  MPI copies the bytes without converting them, so the receiver gets wrong values. Datatypes may
  differ as long as their basic types come in the same order.
fixes:
  - text: >-
      Use the same basic types on both sides. If this receive was meant for another message, check
      the tags and the order.
