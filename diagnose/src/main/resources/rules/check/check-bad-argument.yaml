title: '{site|A call} got an argument that MPI refuses'
raised-by: LocalFaults
severity: failed
explains:
  - check-cut-short
  - job-exit-status
  - check-collective-arguments
  - check-collective-mismatch
  - segmentation-fault
  - openmpi-call-after-finalize
  - mpich-invalid-argument
  - mpich-invalid-buffer
  - mpich-invalid-communicator
  - mpich-invalid-count
  - mpich-invalid-datatype
  - mpich-invalid-rank
  - mpich-invalid-tag
  - openmpi-invalid-argument
  - openmpi-invalid-communicator
  - openmpi-invalid-count
  - openmpi-invalid-datatype
  - openmpi-invalid-rank
  - openmpi-invalid-tag
why: >
  The rank ended inside that call, so the rest of the run was not checked.
fixes:
  - text: >-
      Find where that value is set. Arguments count from 1, in the order of the C binding.
