title: Open MPI cannot find its own files
stack: Open MPI
match:
  - 'help-(opal-runtime|orte-runtime|mpi-runtime|orterun|mpirun|prte-runtime|prun|prterun|pmix-runtime|opal-wrapper)\.txt: No such file'
  - 'Cannot open configuration file \S+-wrapper-data\.txt'
  - unable to find an underlying prterun
  - could not execute the underlying prterun
when:
  any:
    - {not: {near: [supposed to get help about]}}
    - {near: ['startup:internal-failure', prterun-, no-prterun]}
severity: failed
why: >-
  It looks for help texts, plugins and helper programs under the prefix that it was built for, and
  they are not there. The installation was moved, copied without its share folder, or bundled with a
  program.
fixes:
  - text: >-
      Set OPAL_PREFIX to the folder that now holds its bin, lib and share; for Open MPI 5,
      PRTE_PREFIX and PMIX_PREFIX too. Unset it if it points at another installation.
    command: export OPAL_PREFIX=$(dirname $(dirname $(which mpirun)))
  - text: >-
      Install the whole of Open MPI where the job runs (on Debian, openmpi-bin and openmpi-common),
      or reinstall it in place.
  - text: >-
      Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
      Compare these, and correct PATH and LD_LIBRARY_PATH.
    command: which mpirun; mpirun --version; ldd ./program | grep mpi
explains:
  - openmpi-init-failed
  - prrte-singleton-failed
  - openmpi-framework-empty
sources:
  - open-mpi/ompi opal/mca/installdirs/env/opal_installdirs_env.c
  - open-mpi/ompi ompi/tools/mpirun/main.c
examples:
  - text: |
      Sorry!  You were supposed to get help about:
          opal_init:startup:internal-failure
      But I couldn't open the help file:
          /build/share/openmpi/help-opal-runtime.txt: No such file or directory.  Sorry!
    expect: failed
  - text: export OPAL_PREFIX=/opt/ompi
    expect: silent
