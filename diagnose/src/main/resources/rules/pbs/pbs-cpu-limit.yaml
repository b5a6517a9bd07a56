title: The job used more CPUs than it had asked PBS for
match:
  - 'Exit[_\s]status\W{1,30}-2[45]\b'
  - 'job killed: ncpus.{0,40}exceeded limit'
severity: failed
why: >-
  The ranks and their threads kept more cores busy than the job requested. OpenMP and BLAS libraries
  start one thread for each core of the node unless they are told otherwise.
fixes:
  - text: Limit each rank's threads.
    env: {OMP_NUM_THREADS: '1'}
  - text: 'Ask for ranks times threads: -l select=1:ncpus=8:mpiprocs=2:ompthreads=4.'
sources:
  - openpbs/openpbs src/resmom/mom_main.c
examples:
  - text: '=>> PBS: job killed: ncpus 15.8 exceeded limit 4 (sum)'
    expect: failed
  - text: resources_used.ncpus = 4
    expect: silent
