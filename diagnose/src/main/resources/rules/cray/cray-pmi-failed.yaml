title: Cray's PMI could not join the ranks into one job
role: symptom
match:
  - '\]:_pmi_\w+:.{0,100}(?:failed|returned -1|timed out)'
  - inet_listen_socket_setup:.{0,60}bind.{0,3} failed
  - bootstrap barrier failed
  - '\]:inet_connect:.{0,60}failed'
severity: failed
why: >-
  Before MPI starts, one process on each node contacts the others and waits for its local ranks.
  That fails when the program is started without srun or aprun, when some ranks load too slowly or
  have died, or when another job step holds the port.
fixes:
  - text: >-
      Start the program with srun (or the site's mpiexec or aprun) on compute nodes, not by hand
      or on a login node.
  - text: >-
      If ranks load slowly, as Python does at scale, wait longer, and copy the program to the
      nodes with sbcast.
    env: {PMI_MMAP_SYNC_WAIT_TIME: '>=300'}
  - text: >-
      For "Address already in use", another job step holds the port: end it, or run again on other
      nodes.
    first: {errno: [EADDRINUSE]}
explains: [mpich-pmi-failed]
sources:
  - https://github.com/flux-framework/flux-coral2/issues/125
examples:
  - text: |
      Mon Jan 1 10:00:00 2024: [PE_64]:_pmi_mmap_tmp: Warning bootstrap barrier failed: num_syncd=3, pes_this_node=64, timeout=180 secs
    expect: failed
  - text: '[PE_0]: _pmi_inet_listen_socket_setup: open listen_sock 3'
    expect: silent
