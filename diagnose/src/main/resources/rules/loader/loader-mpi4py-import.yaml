title: Python could not load mpi4py or its MPI library
match:
  - No module named \W?mpi4py
  - cannot import name \W?MPI\W? from \W?mpi4py
  - 'RuntimeError: cannot load MPI library'
  - DLL load failed while importing MPI
severity: failed
why: >-
  mpi4py is not installed for the Python that the ranks run, or finds no MPI library: the package
  does not include one. Other nodes may start a different Python than your shell does.
fixes:
  - text: Install mpi4py for that very Python, and give mpirun that Python's full path.
    command: python -m pip install mpi4py
  - text: >-
      Install or load an MPI too (module load, conda install mpich or openmpi, Microsoft MPI on
      Windows), with its lib folder in LD_LIBRARY_PATH.
    first: {message: ['cannot load MPI library|DLL load failed']}
  - text: To use the cluster's MPI, build mpi4py with its mpicc.
    command: python -m pip install --force-reinstall --no-cache-dir --no-binary mpi4py mpi4py
sources:
  - mpi4py/mpi4py src/mpi4py/_mpiabi.py
  - mpi4py/mpi4py INSTALL.rst
examples:
  - text: "ModuleNotFoundError: No module named 'mpi4py'"
    expect: failed
  - text: Successfully installed mpi4py-4.1.0
    expect: silent
