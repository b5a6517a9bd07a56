title: Open MPI skipped the plugin {plugin|named}, which lacks a library
match:
  - 'component_repository_open: unable to open'
  - 'component_find: unable to open'
capture:
  - 'unable to open \S*?(?<plugin>mca_\w+)(:|\s)'
  - '(?<library>lib[\w+-]+\.so[.\d]*): cannot open'
severity: harmless
why: >-
  Open MPI was built with support for something that this machine does not have, and goes on without
  it. That matters only if the job needs that very feature.
fixes:
  - text: 'Hide these notes: --mca mca_base_component_show_load_errors 0.'
    env: {OMPI_MCA_mca_base_component_show_load_errors: '0'}
  - text: >-
      If you need that plugin, install {library|its library} on every node, or put it on
      LD_LIBRARY_PATH.
  - text: >-
      Exclude the plugin, as in --mca btl ^openib or --mca accelerator ^cuda, or use a build without
      it.
cases:
  - when:
      message:
        - undefined symbol
        - Symbol not found
        - perhaps a missing symbol
      any:
        - {fired: [openmpi-init-failed, openmpi-framework-empty]}
        - {log: [failed for some reason]}
        - {message: [mca_(shmem_mmap|patcher_overwrite)]}
    severity: failed
    title: Open MPI cannot load its own plugins
    why: >-
      The plugins cannot find the symbols of Open MPI's own libraries. They belong to another
      version, or the program (Python, R, Java, Julia) loaded libmpi privately, which Open MPI
      before 3.0 does not survive.
    fixes:
      - text: >-
          Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
          Compare these, and correct PATH and LD_LIBRARY_PATH.
        command: which mpirun; mpirun --version; ldd ./program | grep mpi
      - text: >-
          Load libmpi globally, with dlopen(RTLD_GLOBAL) or LD_PRELOAD=libmpi.so; or use Open MPI
          3.0 or later, or a build with --disable-dlopen.
      - text: >-
          If Open MPI was installed over another version, delete the old lib/openmpi folder,
          reinstall into an empty prefix, and rebuild the program.
  - when:
      any:
        - {fired: [openmpi-pml-unavailable], message: [mca_(pml|mtl)_]}
        - fired:
            - openmpi-component-not-found
            - openmpi-mtl-not-found
            - openmpi-framework-empty
          message:
            - mca_(pml|mtl|btl|osc)_
    severity: failed
    why: >-
      A library that the plugin needs is missing, and Open MPI then stopped for want of a component.
    fixes:
      - text: >-
          If you need that plugin, install {library|its library} on every node, or put it on
          LD_LIBRARY_PATH.
      - text: Stop asking for that component in --mca and the OMPI_MCA_ variables.
      - text: >-
          Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
          Compare these, and correct PATH and LD_LIBRARY_PATH.
        command: which mpirun; mpirun --version; ldd ./program | grep mpi
  - when: {message: [undefined symbol, Symbol not found, perhaps a missing symbol]}
    severity: undecided
    title: Open MPI skipped the plugin {plugin|named}, which does not fit
    why: >-
      The plugin was built for another version of Open MPI or of its library. If it is a leftover,
      nothing is lost; if the job needs it for its network, it runs slower.
    fixes:
      - text: >-
          If Open MPI was installed over another version, delete the old lib/openmpi folder,
          reinstall into an empty prefix, and rebuild the program.
      - text: >-
          Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
          Compare these, and correct PATH and LD_LIBRARY_PATH.
        command: which mpirun; mpirun --version; ldd ./program | grep mpi
      - text: 'Hide these notes: --mca mca_base_component_show_load_errors 0.'
        env: {OMPI_MCA_mca_base_component_show_load_errors: '0'}
  - when:
      any:
        - {message: ['mca_pml_ucx\b'], not: {nodes: one}}
        - message:
            - 'mca_(btl_openib|mtl_(ofi|psm2?))\b'
          any:
            - {nodes: many}
            - {sign: [rdma-adapter, slurm, pbs, lsf]}
          not: {nodes: one}
      not: {medium: [rdma]}
    severity: undecided
    why: >-
      That plugin drives a fast network. On one node, or on nodes without such an adapter, nothing
      is lost. Otherwise data between nodes may go over TCP.
    fixes:
      - text: >-
          If you need that plugin, install {library|its library} on every node, or put it on
          LD_LIBRARY_PATH.
      - text: 'Hide these notes: --mca mca_base_component_show_load_errors 0.'
        env: {OMPI_MCA_mca_base_component_show_load_errors: '0'}
      - text: See which network carries the data.
        command: weft doctor --hosts a,b
  - when: {message: [mca_(plm|ras)_(tm|lsf)], not: {nodes: one}}
    severity: undecided
    why: >-
      That plugin lets mpirun see the scheduler's allocation. Outside such a job nothing is lost.
      Inside one, all ranks may land on the first node.
    fixes:
      - text: >-
          If you need that plugin, install {library|its library} on every node, or put it on
          LD_LIBRARY_PATH.
      - text: 'Hide these notes: --mca mca_base_component_show_load_errors 0.'
        env: {OMPI_MCA_mca_base_component_show_load_errors: '0'}
      - text: See where the ranks run.
        command: mpirun hostname
explains:
  - openmpi-init-failed
  - openmpi-framework-empty
  - openmpi-component-not-found
  - openmpi-mtl-not-found
  - setting-no-such-component
  - openmpi-pml-unavailable
sources:
  - open-mpi/ompi opal/mca/base/mca_base_component_repository.c
examples:
  - text: '[node1:42] mca_base_component_repository_open: unable to open mca_accelerator_cuda: libcuda.so.1: cannot open shared object file: No such file or directory (ignored)'
    expect: harmless
  - text: '[node1:42] mca_base_component_repository_open: unable to open mca_pml_ucx: libucp.so.0: cannot open shared object file: No such file or directory (ignored)'
    expect: undecided
  - text: '[node1:42] mca_base_component_repository_open: unable to open mca_pml_ucx: libucp.so.0: cannot open shared object file (ignored)'
    nodes: 1
    expect: harmless
  - text: |
      [node1:42] mca_base_component_repository_open: unable to open mca_shmem_mmap: /usr/lib/openmpi/mca_shmem_mmap.so: undefined symbol: opal_show_help (ignored)
      It looks like opal_init failed for some reason
    expect: failed
    fix: RTLD_GLOBAL
  - text: 'mca: base: components_open: found loaded component tcp'
    expect: silent
