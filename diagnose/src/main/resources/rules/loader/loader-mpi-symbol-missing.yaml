title: The MPI library that was loaded lacks {symbol|a symbol of the program}
match:
  - 'undefined symbol: _?(ompi_|opal_|orte_|P?MPIX?_|MPI[RDI]\w*_|_ZN3MPI|mpi_|mpipriv)'
  - 'Symbol not found: _(ompi_|opal_|P?MPI_|mpi_)'
  - symbol not found in flat namespace \W{0,2}_(ompi_|P?MPI_|mpi_)
capture:
  - '(symbol|found): (?<symbol>\w{1,32})\b'
when: {not: {message: ['\(ignored\)|component_(repository|find)']}}
severity: failed
why: >-
  The program or module was built with one MPI and has loaded another, or another version. Names
  that start with ompi_ or opal_ exist only in Open MPI, and MPIR_ only in the MPICH family, Intel
  MPI included.
fixes:
  - text: >-
      Run with the same MPI that it was built with: put that one first in PATH and LD_LIBRARY_PATH,
      and remove or unload the other (conda often brings one).
    command: ldd PROGRAM | grep -i mpi
  - text: >-
      Rebuild it, and each library that uses MPI, with this MPI's mpicc. For mpi4py: pip install
      --force-reinstall --no-cache-dir --no-binary mpi4py mpi4py.
  - text: >-
      If no libmpi is listed, link with mpicc or mpicxx. For _ZN3MPI names, the old C++ bindings,
      add -lmpi_cxx or compile with -DOMPI_SKIP_MPICXX.
cases:
  - when: {message: ['/mca_\w+\.so']}
    why: >-
      One of Open MPI's plug-ins does not fit the libmpi in use. It is left over from another
      version in the same folder, or libmpi was opened with dlopen without RTLD_GLOBAL (Open MPI
      before 3.0).
    fixes:
      - text: >-
          Remove the old installation's folder completely and reinstall Open MPI; keep only that
          version in PATH and LD_LIBRARY_PATH.
      - text: >-
          If Python or another host program loads MPI, preload it (LD_PRELOAD=libmpi.so), upgrade
          Open MPI, or build it with --disable-dlopen.
explains: [loader-symbol-missing, loader-mpi4py-import]
sources:
  - bminor/glibc elf/dl-lookup.c
  - Linux man-pages, ld.so(8)
  - mpi4py/mpi4py INSTALL.rst
examples:
  - text: './pingpong: symbol lookup error: ./pingpong: undefined symbol: ompi_mpi_comm_world'
    expect: failed
  - text: '0000000000404080 B ompi_mpi_comm_world'
    expect: silent
