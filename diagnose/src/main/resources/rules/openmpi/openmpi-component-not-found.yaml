title: 'A setting asks for a missing component: {component|see the message}'
match:
  - A requested component was not found
help:
  - help-mca-base.txt / find-available:not-valid
capture:
  - 'Framework: (?<framework>\w+)'
  - 'Component: (?<component>[\w^-]+)'
when: {not: {any: [{near: ['Component: munge']}, {message: ['Framework: mtl']}]}}
severity: failed
why: >-
  Open MPI stops when a list names a component that this installation lacks or cannot load. The list
  comes from --mca, an OMPI_MCA_ variable (often set by a module) or an mca-params.conf file.
fixes:
  - text: >-
      Remove {component|it} from the --mca {framework|NAME} list, or unset the variable. This finds
      where it is set.
    command: env | grep _MCA_; cat ~/.openmpi/mca-params.conf
  - text: >-
      If you need it, install or rebuild Open MPI with that support (--with-ucx, --with-ofi,
      --with-psm2, --with-tm), and put its libraries on LD_LIBRARY_PATH on every node.
    command: ompi_info | grep MCA
  - text: >-
      Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
      Compare these, and correct PATH and LD_LIBRARY_PATH.
    command: which mpirun; mpirun --version; ldd ./program | grep mpi
    first: {message: ['Framework: (?:pmix|plm|rml|oob|state|errmgr)']}
cases:
  - when: {near: ['Component: openib']}
    why: >-
      The btl list names openib, which Open MPI 5 no longer has and many builds of 4 leave out. UCX
      drives InfiniBand and RoCE in its place.
    fixes:
      - text: >-
          Remove openib from the btl setting (--mca btl, OMPI_MCA_btl, mca-params.conf), and send
          through UCX: --mca pml ucx.
      - text: Without an RDMA adapter, use --mca btl self,vader,tcp.
      - text: >-
          If ompi_info lists no pml ucx, rebuild Open MPI with --with-ucx (or, up to 4.1,
          --with-verbs).
  - when: {near: ['Framework: ess']}
    why: >-
      The ranks were started by the mpirun of one Open MPI, but load the library of another, which
      does not have the start-up component that mpirun named.
    fixes:
      - text: >-
          Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
          Compare these, and correct PATH and LD_LIBRARY_PATH.
        command: which mpirun; mpirun --version; ldd ./program | grep mpi
        first: {message: ['Framework: (?:pmix|plm|rml|oob|state|errmgr)']}
      - text: >-
          If Open MPI was installed over another version, delete the old lib/openmpi folder,
          reinstall into an empty prefix, and rebuild the program.
      - text: Under srun, use --mpi=pmix, or an Open MPI built --with-pmi.
explains:
  - openmpi-init-failed
sources:
  - open-mpi/ompi opal/mca/base/mca_base_component_find.c
examples:
  - text: |
      A requested component was not found ...
      Framework: pml
      Component: yalla
    expect: failed
  - text: |
      A requested component was not found ...
      Framework: btl
      Component: openib
    expect: failed
    fix: '--mca pml ucx'
  - text: |
      A requested component was not found ...
      Framework: psec
      Component: munge
    expect: silent
