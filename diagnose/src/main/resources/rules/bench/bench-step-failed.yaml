title: The job of {ranks} ranks did not get through {step}
raised-by: BenchLaunch
severity: failed
role: symptom
why: >
  A rank died there, or the launch ran out of time. weft bench keeps the results up to that step,
  and gives up the launches of as many ranks or more.
fixes:
  - text: If it was stopped and the network is merely slow, allow more time with --timeout.
  - text: Let weft check the hosts and try other settings.
    command: weft doctor --fix
sources:
  - docs/bench.md
