title: A library here is older than the program needs ({version|wrong version})
match:
  - version \W[A-Z][A-Z0-9_]{2,30}_[\w.]{1,14}\W not found
  - not found \(required by
capture:
  - version \W(?<version>[A-Z][\w.]{3,24})
when: {not: {message: ['\(ignored\)|component_(repository|find)|libibverbs: Warning']}}
severity: failed
why: >-
  The program was built against a newer version of this library than the loader found. Compute
  nodes, containers and conda environments often differ from where it was built.
fixes:
  - text: >-
      Put the folder of the library that it was built with first in LD_LIBRARY_PATH, or unload what
      brings the older one.
    command: ldd PROGRAM
  - text: Rebuild the program on the system where it runs.
cases:
  - when: {message: ['GLIBCXX_|CXXABI_|GFORTRAN_|GOMP_|GCC_']}
    why: >-
      The program was built with a newer compiler than the one whose run-time library (libstdc++,
      libgfortran, libgomp) the loader found, often the system's or conda's.
    fixes:
      - text: >-
          Load the same gcc module as for the build, or put that compiler's lib64 first in
          LD_LIBRARY_PATH, on every node.
      - text: >-
          In conda, update its copy (conda install -c conda-forge libstdcxx-ng). Or rebuild with the
          system's compiler.
  - when: {message: ['GLIBC_\d']}
    why: >-
      The program or one of its libraries was built on a newer Linux than the one it runs on. In a
      container, it is often a host library, such as MPI, that is bound into an older image. glibc
      cannot be swapped through LD_LIBRARY_PATH.
    fixes:
      - text: >-
          Rebuild on the compute nodes' system, or on an older one; or run in a container with a
          newer system.
      - text: >-
          If host libraries are bound into a container, base the image on a system at least as new
          as the host's.
explains: [loader-mpi4py-import]
sources:
  - bminor/glibc elf/dl-version.c
  - Linux man-pages, ld.so(8)
examples:
  - text: "./solver: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./solver)"
    expect: failed
    fix: Rebuild on the compute
  - text: "./solver: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by ./solver)"
    expect: failed
    fix: libstdcxx
  - text: ldd (Debian GLIBC 2.36-9) 2.36
    expect: silent
