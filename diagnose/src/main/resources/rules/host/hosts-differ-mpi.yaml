title: The hosts have different MPIs
raised-by: OutlierHostsCheck
severity: degraded
why: >
  All ranks of a job need the same MPI in the same version. Mixed ones may refuse to start, hang
  or crash.
fixes:
  - text: >
      Install the same version everywhere, or start the job from one installation on a shared file
      system.
sources:
  - open-mpi/ompi docs/version-numbering.rst
