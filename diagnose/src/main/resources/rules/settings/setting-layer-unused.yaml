title: "{name} does not steer the data: {carrier} carries it"
raised-by: ValueCheck
severity: harmless
why: >
  It is a setting of {layer}, and this job's point-to-point messages go through {carrier} instead.
  Changing it leaves the transport as it is, so any difference in timings is noise.
fixes:
  - text: Let weft name the settings that steer this MPI.
    command: weft doctor --via tcp:INTERFACE --dry-run
sources:
  - open-mpi/ompi ompi/mca/pml/base/pml_base_select.c
  - pmodels/mpich src/mpid/ch4/src/ch4_init.c
examples:
  - text: |
      $ mpirun --mca btl tcp,self --mca pml_base_verbose 10 ./solver
      [node1:4711] select: component ucx selected
    expect: harmless
    fix: OMPI_MCA_pml=ob1
  - text: mpirun --mca pml ob1 -x UCX_NET_DEVICES=eno1 ./solver
    expect: harmless
  - text: mpirun --mca pml ucx --mca btl ^openib ./solver
    expect: silent
