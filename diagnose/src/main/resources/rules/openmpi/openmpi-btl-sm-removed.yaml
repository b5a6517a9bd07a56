title: The btl list names sm, which Open MPI 3 and 4 call vader
stack: Open MPI
versions: '>=3 <5'
match:
  - the "sm" BTL is no longer available
help:
  - help-mpi-btl-sm.txt / btl sm is dead
severity: failed
why: >-
  The old shared-memory component is gone, and asking for it stops the job. Open MPI 5 uses the name
  sm again.
fixes:
  - text: >-
      Write vader for sm, as in --mca btl self,vader,tcp, or drop the btl setting; look in
      OMPI_MCA_btl and the mca-params.conf files too.
explains:
  - openmpi-init-failed
  - openmpi-component-not-found
  - setting-no-such-component
sources:
  - open-mpi/ompi opal/mca/btl/sm/btl_sm_component.c
examples:
  - text: As of version 3.0.0, the "sm" BTL is no longer available
    expect: failed
  - text: mpirun --mca btl self,vader ./app
    expect: silent
