title: LSF ended the job ({reason|on request})
match:
  - 'TERM_(OWNER|ADMIN|FORCE_OWNER|FORCE_ADMIN|PREEMPT|EXTERNAL_SIGNAL|THREADLIMIT|PROCESSLIMIT|WINDOW|LOAD): job'
capture:
  - '(?<reason>TERM_[A-Z_]{4,20})'
severity: failed
role: limit
why: >-
  The job was killed from outside: by bkill, for a job of higher priority, or by a limit of the
  queue. MPI only reports the signal.
fixes:
  - text: >-
      See who or what ended it. If it was killed because it hung, look at the last output before
      that.
    command: bhist -l JOBID
  - text: >-
      For a thread or process limit, lower OMP_NUM_THREADS. For preemption, use another queue, or
      write checkpoints.
sources:
  - https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
examples:
  - text: 'TERM_OWNER: job killed'
    expect: failed
  - text: TERM_PROGRAM=tmux
    expect: silent
