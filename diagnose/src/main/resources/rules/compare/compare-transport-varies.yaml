title: "Arm {arm} did not use the same transport in every launch"
raised-by: Caveats
severity: degraded
why: >
  Its results mix measurements of different transports. An adapter or an interface came or went, or
  the MPI fell back to another one now and then.
fixes:
  - text: Pin the arm's path with --via, and check the hosts.
    command: weft doctor
sources:
  - docs/compare.md
