title: "Load imbalance costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  The others wait for {ranks}, most of all in {waiting}. The extra work lies {work}. A faster
  network would not help.
fixes:
  - text: Give {ranks} less of that work, or switch on the application's load balancing.
  - text: If the work is equal, look at the host, for one core or socket may run slower.
    command: weft bench stream
