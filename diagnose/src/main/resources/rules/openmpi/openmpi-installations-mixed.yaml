title: Parts of different Open MPI versions are loaded together
stack: Open MPI
match:
  - 'symbol lookup error: \S*(mca_\w+\.so|libopen-|libpmix|libprrte|libmpi\.so|[op]rte|mpirun|mpiexec)\S* undefined symbol: (opal|orte|ompi|mca|pmix|prte|hwloc)_'
  - 'mca_\w+\.so: undefined symbol'
  - uses an MCA interface that is not recogni
  - 'Symbol .(orte|opal)_\w+'' has different size in shared object'
  - An unexpected version of PMIx was loaded
when: {not: {message: ['\(ignored\)']}}
severity: failed
why: >-
  A plugin or library does not fit the rest. Either two installations are on the paths, or a new
  version was installed over an old one whose plugins are still there.
fixes:
  - text: >-
      Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
      Compare these, and correct PATH and LD_LIBRARY_PATH.
    command: which mpirun; mpirun --version; ldd ./program | grep mpi
  - text: >-
      If Open MPI was installed over another version, delete the old lib/openmpi folder, reinstall
      into an empty prefix, and rebuild the program.
  - text: >-
      Keep one MPI: remove the other package (system or conda), and rebuild the program and bindings
      such as mpi4py with the mpicc of the one that stays.
cases:
  - when: {message: [has different size, MCA interface], not: {sign: [died]}}
    severity: degraded
    why: >-
      The program or a plugin was built for another version of Open MPI than the one that is loaded.
      It may run, but nothing guarantees it.
explains:
  - openmpi-init-failed
  - prrte-singleton-failed
  - openmpi-plugin-not-loaded
  - loader-symbol-missing
  - loader-mpi-symbol-missing
sources:
  - open-mpi/ompi opal/mca/base/mca_base_component_repository.c
examples:
  - text: './app: symbol lookup error: /usr/local/lib/openmpi/mca_ess_pmi.so: undefined symbol: orte_ess_base_proc_binding'
    expect: failed
  - text: 'mpirun: Symbol `orte_schizo'' has different size in shared object, consider re-linking'
    expect: degraded
  - text: './app: symbol lookup error: ./app: undefined symbol: dgemm_'
    expect: silent
