title: The launcher's MPI library was not found, so no probe ran
raised-by: RunProblemCheck
severity: undecided
why: >
  The launcher is there, but its shared library is neither under {detail} nor on LD_LIBRARY_PATH.
  The MPI may be built with static libraries alone, or installed in part.
fixes:
  - text: Name the library that programs use; ldd shows it.
    command: WEFT_MPI_LIBRARY=/path/to/libmpi.so weft doctor
