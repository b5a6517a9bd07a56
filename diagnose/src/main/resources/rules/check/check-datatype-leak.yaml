title: Datatypes of {site|a call} are never freed
raised-by: Leaks
severity: degraded
explains: [mpich-leaked-handles]
why: >
  They were still there when the rank finished. Each holds a little memory, which adds up where
  one is made in every step.
fixes:
  - text: >-
      Call MPI_Type_free when it is no longer needed, also on the types that another was built
      from. Pending operations are not affected.
