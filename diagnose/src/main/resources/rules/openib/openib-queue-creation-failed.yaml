title: The openib component could not create a queue on the adapter
stack: Open MPI
versions: <5
match:
  - A process failed to create a queue pair
  - create an internal queue
help:
  - help-mpi-btl-openib.txt / init-fail-create-q
  - help-mpi-btl-openib-cpc-base.txt / ibv_create_qp failed
when: {any: [{message: [failed to create a queue pair, 'internal queue\.', help-mpi-btl-openib]}]}
severity: degraded
why: >-
  The adapter ran out of queue pairs or of pinned memory, or lacks the kind of queue that was asked
  for. openib needs several queues for each peer, so large jobs meet this first.
fixes:
  - text: >-
      Lift the limit where the ranks run: ulimit -l unlimited, memlock in /etc/security/limits.conf,
      and LimitMEMLOCK=infinity for slurmd or pbs_mom, which ignore limits.conf.
    command: ulimit -l unlimited
  - text: >-
      Send through UCX: --mca pml ucx --mca btl ^openib. If ompi_info lists no pml ucx, rebuild Open
      MPI with --with-ucx --without-verbs.
    env: {OMPI_MCA_pml: ucx, OMPI_MCA_btl: ^openib}
cases:
  - when: {any: [{sign: [died]}, {near: [failed to create a queue pair]}]}
    severity: failed
explains:
  - openib-init-failed
sources:
  - open-mpi/ompi opal/mca/btl/openib/connect/help-mpi-btl-openib-cpc-base.txt
examples:
  - text: create an internal queue.
    expect: degraded
  - text: A process failed to create a queue pair.
    expect: failed
  - text: created a queue of 16 tasks
    expect: silent
