title: mpirun was asked for {wanted|more} ranks, and has fewer slots
stack: Open MPI
match:
  - not enough slots available
  - All nodes which are allocated for this job are already filled
  - Either request fewer (slots|procs) for your application
help:
  - help-orte-rmaps-base.txt / orte-rmaps-base:alloc-error
  - help-prte-rmaps-base.txt / prte-rmaps-base:alloc-error
  - help-orte-rmaps-base.txt / orte-rmaps-base:all-available-resources-used
  - help-prte-rmaps-base.txt / prte-rmaps-base:all-available-resources-used
capture:
  - 'satisfy the (?<wanted>\d+)'
severity: failed
why: >-
  A slot is a physical core, not a hardware thread, unless a scheduler or host list gives the
  number: then it is a task that was allocated, or a "slots=" entry. A host named with -H and no
  count has one slot.
fixes:
  - text: >-
      Ask Slurm for as many tasks as ranks, with --ntasks or --ntasks-per-node; --cpus-per-task adds
      no slots.
    when: {sign: [slurm]}
  - text: 'Ask PBS for the ranks: select=N:ncpus=C:mpiprocs=C, or nodes=N:ppn=C in Torque.'
    when: {sign: [pbs]}
  - text: >-
      Lower -n to the slots there are, or declare more: -H host:8, slots=8 in the hostfile, or
      --ntasks in Slurm (mpiprocs in PBS). For a test, --oversubscribe runs it anyway, slowly.
    when: {not: {sign: [slurm, pbs]}}
  - text: To count hardware threads as slots, add --use-hwthread-cpus.
  - text: >-
      For tests, let ranks share cores, which is slow: --oversubscribe. In the environment that is
      OMPI_MCA_rmaps_base_oversubscribe=1, or in Open MPI 5
      PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe.
explains:
  - openmpi-spawn-failed
sources:
  - open-mpi/ompi orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - openpmix/prrte src/mca/rmaps/base/help-prte-rmaps-base.txt
examples:
  - text: |
      There are not enough slots available in the system to satisfy the 8
      slots that were requested by the application:
    expect: failed
    fix: '--use-hwthread-cpus'
  - text: |
      #SBATCH --cpus-per-task=8
      There are not enough slots available in the system to satisfy the 8
      slots that were requested by the application:
    expect: failed
    fix: '--ntasks'
  - text: node1 slots=8
    expect: silent
