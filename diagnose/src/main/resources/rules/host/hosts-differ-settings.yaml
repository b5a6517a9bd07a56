title: The hosts disagree on {subject}
raised-by: OutlierHostsCheck
severity: degraded
why: >
  Ranks that choose different transports or protocols cannot reach each other, or hang. A variable
  may not have been passed on by the launcher, or a parameter file may differ.
fixes:
  - text: >
      Give it to every rank through the launcher: -x for Open MPI, -genv for the MPICH family.
      This shows where a host gets its value.
    command: weft info
sources:
  - open-mpi/ompi ompi/mca/pml/base/pml_base_select.c
  - open-mpi/ompi docs/mca.rst
