title: "This Open MPI has no {framework} called {component}"
raised-by: ValueCheck
severity: degraded
why: >-
  {name}={value} asks for it, and MPI_Init stops when a list names a component that is not
  installed or cannot be loaded. For {framework}, ompi_info lists {installed}.
fixes:
  - text: Remove {component} from the list, where the evidence shows that it is set.
  - text: >-
      If you need it, install or rebuild Open MPI with that support, and put its libraries on
      LD_LIBRARY_PATH on every node.
cases:
  - when:
      fired: [probe-died, probe-hung, openmpi-init-failed, openmpi-component-not-found]
    severity: failed
explains:
  - failure-predicted
  - openmpi-component-not-found
  - openmpi-mtl-not-found
  - pmix-server-unreachable
sources:
  - open-mpi/ompi opal/mca/base/mca_base_component_find.c
examples:
  - text: mpirun --mca btl nonsense ./solver
    expect: silent
