title: The job used more memory than it had asked PBS for
match:
  - 'Exit[_\s]status\W{1,30}-2[67]\b'
  - 'job killed: (p?v?mem|swap).{0,80}exceeded'
  - Cgroup mem(ory|sw)? limit exceeded
severity: failed
why: >-
  PBS ended the job because it ran out of the memory that it had requested. MPI did not fail: it
  only reports the death.
fixes:
  - text: 'Ask for more memory: mem= in each chunk of -l select (Torque: -l mem, pmem or vmem).'
    command: qstat -fx JOBID | grep mem
  - text: Spread the ranks over more nodes, or reduce the memory that each rank holds.
sources:
  - openpbs/openpbs src/resmom/mom_main.c
examples:
  - text: '=>> PBS: job killed: mem 4200000kb exceeded limit 4194304kb'
    expect: failed
  - text: resources_used.mem = 4200000kb
    expect: silent
