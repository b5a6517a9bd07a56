title: '{site|A call} receives with a datatype that overlaps itself'
raised-by: LocalFaults
severity: degraded
why: >
  Some bytes appear twice in its type map, so one part of the message overwrites another. Such a
  type may be used only to send.
fixes:
  - text: >-
      Check its strides and displacements: the hvector, hindexed and struct constructors take them
      in bytes.
