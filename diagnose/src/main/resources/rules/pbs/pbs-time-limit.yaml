title: The job reached its PBS time limit
match:
  - 'Exit[_\s]status\W{1,30}-2[89]\b'
  - 'job killed: walltime'
  - 'job killed: cput'
severity: failed
role: limit
why: >-
  PBS ended the job when its time ran out; the signals that follow come from that. If the output
  stopped long before, the job hung, and more time will not help.
fixes:
  - text: >-
      Ask for more time with -l walltime=HH:MM:SS (qstat -q shows each queue's limit), or write
      checkpoints and restart.
  - text: >-
      If it hung, run weft attach the next time that it hangs, to see where the ranks wait, and test
      the network between the nodes.
    command: weft doctor --hosts NODE1,NODE2
explains: [time-limit-reached]
sources:
  - openpbs/openpbs src/resmom/mom_main.c
examples:
  - text: '=>> PBS: job killed: walltime 620 exceeded limit 600'
    expect: failed
  - text: resources_used.walltime = 00:10:20
    expect: silent
