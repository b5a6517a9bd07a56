title: "{mpi} has no setting {name}"
raised-by: IgnoredSettings
severity: harmless
why: >
  This installation does not know the name, and ignores it in silence. It is misspelt, belongs to
  another version, or to a component that was not built. The job runs as if it were not set.
fixes:
  - text: Look for the right name in the list of this MPI's settings.
    when: {stack: [Open MPI]}
    command: ompi_info --all | grep -i WORD
  - text: Look for the right name in the list of this MPI's settings.
    when: {stack: [MPICH, MVAPICH]}
    command: mpivars | grep -i WORD
sources:
  - open-mpi/ompi opal/mca/base/mca_base_var.c
  - pmodels/mpich maint/extractcvars
