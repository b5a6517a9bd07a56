title: The binding needs more cores than the job has
stack: Open MPI
match:
  - would result in binding more
  - that would require binding
  - not enough cpus are available to meet the request
  - An insufficient number of CPUs was found
  - 'more cpus per process\(rank\) than there'
  - to map to an object level that has less cpus
  - not enough CPUs to bind them as requested
  - object lacks enough CPUs
help:
  - help-orte-rmaps-base.txt / rmaps:binding-overload
  - help-prte-rmaps-base.txt / allocation-overload
when: {not: {message: [that would require binding], not: {near: [request was made to bind]}}}
severity: failed
why: >-
  Ranks times cores for each rank exceeds what a node, or the job's share of it, offers. Open MPI
  counts physical cores, while schedulers often hand out hardware threads.
fixes:
  - text: >-
      Start fewer ranks on each node or lower PE=n, or ask the scheduler for that many whole cores
      (--cpus-per-task, --hint=nomultithread). To run as it is, add --bind-to none.
  - text: To count hardware threads, add --use-hwthread-cpus --bind-to hwthread.
  - text: >-
      Let ranks share cores: --bind-to none, or --bind-to core:overload-allowed.
sources:
  - open-mpi/ompi orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - openpmix/prrte src/mca/rmaps/base/help-prte-rmaps-base.txt
examples:
  - text: |
      A request ... would result in binding more
      processes ...
    expect: failed
  - text: |
      A request was made to bind that would require binding
      processes to more cpus
    expect: failed
  - text: mpirun --bind-to core ./app
    expect: silent
  - text: a change that would require binding the socket again
    expect: silent
