title: No component of the {framework|needed} framework could be opened
role: symptom
match:
  - 'No components were able to be opened in the (?!pml)\w+ framework'
  - 'unable to find any usable plugins for the \w+ framework'
capture:
  - 'the (?<framework>\w+) framework'
severity: failed
why: >-
  Either a setting excludes every component that would work, or the plugins cannot be found or
  loaded.
fixes:
  - text: Drop the setting of that framework from --mca and the environment.
    command: env | grep _MCA_
  - text: >-
      Make sure that mpirun, libmpi and its plugins come from one installation, on every node.
      Compare these, and correct PATH and LD_LIBRARY_PATH.
    command: which mpirun; mpirun --version; ldd ./program | grep mpi
  - text: >-
      If the installation was moved, set OPAL_PREFIX and PMIX_INSTALL_PREFIX to its new place;
      otherwise reinstall it.
explains:
  - openmpi-init-failed
sources:
  - open-mpi/ompi opal/mca/base/help-mca-base.txt
examples:
  - text: No components were able to be opened in the btl framework.
    expect: failed
  - text: No components were able to be opened in the pml framework.
    expect: silent
