title: "File output by rank {rank} alone costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  One rank does nearly all the job's writing or reading, while the others wait. That time does not
  shrink with more ranks. See {waiting}.
fixes:
  - text: Write less often, or let every rank write its own part, with MPI_File_write_at_all or parallel HDF5.
