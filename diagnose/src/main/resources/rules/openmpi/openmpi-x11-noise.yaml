title: An X11 library complained while MPI looked at the hardware
match:
  - Authorization required, but no authorization protocol specified
  - No protocol specified
  - Invalid MIT-MAGIC-COOKIE-1 key
when: {not: {near: ['(cannot|can''t|unable to|could not) (open|connect to) (X )?(display|server)']}}
severity: harmless
why: >-
  hwloc, which MPI uses to map the node, asks the X server about graphics cards and is turned away.
  The X library prints that refusal; the job runs as it would without it.
fixes:
  - text: Keep hwloc from probing displays.
    env: {HWLOC_COMPONENTS: '-gl'}
  - text: >-
      If the program itself needs the display, fix its access with xauth or xhost; otherwise unset
      DISPLAY.
sources:
  - open-mpi/hwloc hwloc/topology-gl.c
  - https://github.com/open-mpi/ompi/issues/11553
examples:
  - text: No protocol specified
    expect: harmless
  - text: Invalid MIT-MAGIC-COOKIE-1 key
    expect: harmless
  - text: 'protocol specified: tcp'
    expect: silent
  - text: |
      No protocol specified
      Error: cannot open display: :0
    expect: silent
