title: "{name} affects only the launcher's traffic"
raised-by: ValueCheck
severity: harmless
why: >
  It chooses the interface over which the launcher starts and watches the ranks. Their messages
  take whichever network the library picks by itself.
sources:
  - pmodels/mpich src/pm/hydra/mpiexec/options.c
  - open-mpi/ompi orte/mca/oob/tcp/oob_tcp_component.c
examples:
  - text: export I_MPI_HYDRA_IFACE=eno1
    expect: harmless
    fix: FI_TCP_IFACE=eno1
  - text: export I_MPI_HYDRA_IFACE=eno1 FI_PROVIDER=tcp FI_TCP_IFACE=eno1
    expect: silent
