title: '{site|A call} receives with a datatype that overlaps itself'
raised-by: LocalFaults
severity: degraded
why: >
  Some bytes stand twice in its type map, so one part of the message overwrites another. Such a type
  may be used only to send.
fixes:
  - text: >-
      Check its strides and displacements: the constructors with an h, and that of a struct, count
      in bytes.
