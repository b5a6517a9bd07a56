title: Some hosts were not measured in full
raised-by: UnmeasuredHosts
severity: undecided
role: symptom
why: >
  A host passes only if it was inspected and its memory and its links were measured. These hosts lack
  some of that: a job failed, a host had too little free memory for the test, or the files that were
  given cover different hosts.
fixes:
  - text: Measure one of them by itself.
    command: weft doctor --hosts {host} --html host.html
sources:
  - docs/doctor.md
