title: 'Only part of the job was seen, without {ranks|some ranks}'
raised-by: SampledLaunch
severity: undecided
why: >
  The missing ranks run on other hosts, or have ended. They may be the ones that the others wait for.
fixes:
  - text: Name all of the job's hosts.
    command: weft attach --pid {process|PID} --hosts HOSTS
