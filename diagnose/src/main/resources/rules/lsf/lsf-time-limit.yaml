title: The job reached its LSF time limit
match:
  - TERM_RUNLIMIT
  - TERM_CPULIMIT
severity: failed
role: limit
why: >-
  LSF ended the job when its time ran out; the signals that follow (12, exit code 140) come from
  that. If the output stopped long before, the job hung, and more time will not help.
fixes:
  - text: >-
      Ask for more time with bsub -W HH:MM or a longer queue (bqueues -l shows the limits), or write
      checkpoints and restart.
  - text: >-
      If it hung, run weft attach the next time that it hangs, to see where the ranks wait, and test
      the network between the nodes.
    command: weft doctor --hosts NODE1,NODE2
explains: [time-limit-reached]
sources:
  - https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
examples:
  - text: 'TERM_RUNLIMIT: job killed'
    expect: failed
  - text: RUNLIMIT 60.0 min
    expect: silent
