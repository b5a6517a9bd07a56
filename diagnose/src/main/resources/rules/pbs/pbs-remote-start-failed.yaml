title: PBS would not start a process on another node
match:
  - 'pbs_tmrsh: .{0,80}(not a node in job|tm_(init|spawn|poll|nodeinfo)|not executing under|PBS_NODEFILE|jobid not in)'
  - 'pbsdsh: tm_init failed'
  - 'pbs_attach: tm_attach'
severity: failed
why: >-
  The launcher starts its helpers through PBS, which accepts only the job's own nodes, spelt as in
  $PBS_NODEFILE, and only from inside the job. Short against full host names, or an IP address, is
  the usual mismatch.
fixes:
  - text: >-
      Take the host names from $PBS_NODEFILE unchanged, and start mpirun from the job script itself.
  - text: Have Intel MPI or MPICH use ssh.
    env: {I_MPI_HYDRA_BOOTSTRAP: ssh, HYDRA_LAUNCHER: ssh}
    when: {not: {stack: [Open MPI]}}
sources:
  - openpbs/openpbs src/cmds/pbs_tmrsh.c
examples:
  - text: 'pbs_tmrsh: host "node2.cluster" is not a node in job <41.head>'
    expect: failed
  - text: export I_MPI_HYDRA_BOOTSTRAP_EXEC=pbs_tmrsh
    expect: silent
