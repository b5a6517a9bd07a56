title: "{name} starts every rank under the profiler aps"
raised-by: ValueCheck
severity: harmless
why: >
  Since 2019, Intel MPI leaves its statistics to aps, which comes with VTune. Where that is not on
  the PATH, no rank starts.
fixes:
  - text: Run without the profiler.
    command: unset I_MPI_STATS
cases:
  - when: {fired: [probe-not-launched]}
    severity: undecided
examples:
  - text: export I_MPI_STATS=ilm
    expect: harmless
  - text: export I_MPI_STATS=0
    expect: silent
