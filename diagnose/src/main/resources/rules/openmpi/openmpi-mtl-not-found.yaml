title: 'A setting asks for a missing mtl: {component|see the message}'
match:
  - A requested component was not found
help:
  - help-mca-base.txt / find-available:not-valid
capture:
  - 'Component: (?<component>[\w^-]+)'
when: {message: ['Framework: mtl']}
severity: degraded
why: >-
  This installation lacks that mtl or cannot load it, so pml cm drops out. The job goes on if
  another pml may step in, but not on the transport that was asked for.
fixes:
  - text: >-
      Remove {component|it} from the --mca mtl list, or unset the variable. This finds where it is
      set.
    command: env | grep _MCA_; cat ~/.openmpi/mca-params.conf
  - text: >-
      If you need it, install or rebuild Open MPI with that support (--with-psm2, --with-ofi), and
      put its libraries on LD_LIBRARY_PATH on every node.
    command: ompi_info | grep 'MCA mtl'
cases:
  - when: {fired: [openmpi-init-failed, openmpi-pml-unavailable]}
    severity: failed
explains:
  - openmpi-init-failed
  - openmpi-pml-unavailable
sources:
  - open-mpi/ompi opal/mca/base/mca_base_component_find.c
  - open-mpi/ompi ompi/mca/pml/cm/pml_cm_component.c
examples:
  - text: |
      A requested component was not found ...
      Framework: mtl
      Component: psm2
    expect: degraded
  - text: |
      A requested component was not found ...
      Framework: pml
      Component: yalla
    expect: silent
