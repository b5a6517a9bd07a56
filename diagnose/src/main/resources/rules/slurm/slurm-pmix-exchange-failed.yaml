title: Slurm's pmix plugin could not pass the ranks' addresses between nodes
match:
  - 'pmixp_\w+\.[ch]:\d+.{0,100}(No process controlled|collective timeout|Cannot send|send failed|Cannot establish|Unable to connect|timeout: ns|unexpected contrib)'
  - pmixp_coll_(\w+_)?reset_if_to
severity: failed
role: symptom
why: >-
  The step's daemons connect to each other, on ports of their own choosing, to exchange addresses at
  MPI_Init. A firewall, a slow or dead node, or a rank that never reached MPI_Init stops the
  exchange.
fixes:
  - text: >-
      Open the firewall between the compute nodes, or send the exchange through Slurm's own
      channels.
    env: {SLURM_PMIX_DIRECT_CONN: 'false'}
  - text: >-
      For a large or slow start, wait longer and leave UCX out of the exchange. Look also for a rank
      or node that failed first.
    env: {SLURM_PMIX_TIMEOUT: '>=600', SLURM_PMIX_DIRECT_CONN_UCX: 'false'}
  - text: >-
      Use mpirun inside the allocation, or srun --mpi=pmi2 if the MPI supports it. Slurm and the MPI
      should be built with compatible PMIx versions.
sources:
  - SchedMD/slurm src/plugins/mpi/pmix/pmixp_coll_ring.c
  - SchedMD/slurm src/plugins/mpi/pmix/pmixp_dconn_tcp.c
  - SchedMD/slurm doc/man/man5/mpi.conf.5
examples:
  - text: 'slurmstepd: error:  mpi/pmix_v4: _tcp_connect: node1 [0]: pmixp_dconn_tcp.c:141: Cannot establish the connection'
    expect: failed
  - text: 'slurmstepd: debug:  mpi/pmix_v4: pmixp_server.c:400: agent started'
    expect: silent
