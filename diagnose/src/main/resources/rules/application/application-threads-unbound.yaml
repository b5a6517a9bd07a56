title: Kokkos notes that its OpenMP threads are not bound
match:
  - OMP_PROC_BIND environment variable not set
lines: 3
severity: harmless
why: >-
  It prints this whenever the variable is unset, also with one thread. Unbound threads may move between
  cores, which seldom matters.
fixes:
  - text: >-
      Bind the threads only if the launcher gives each rank cores of its own (mpirun --map-by slot:PE=N, or
      srun --cpus-per-task=N); else all ranks land on the same ones. Then set OMP_PROC_BIND=spread and
      OMP_PLACES=threads. OMP_PROC_BIND=false just ends the note.
sources:
  - kokkos/kokkos core/src/OpenMP/Kokkos_OpenMP_Instance.cpp
examples:
  - {text: "Kokkos::OpenMP::initialize WARNING: OMP_PROC_BIND environment variable not set", expect: harmless}
  - {text: "export OMP_PROC_BIND=spread", expect: silent}
