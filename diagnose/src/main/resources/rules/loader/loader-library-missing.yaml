title: The loader cannot find {library|a library that the program needs}
match:
  - 'error while loading shared libraries:'
  - 'ImportError: \S+: cannot open shared object file'
  - 'OSError: \S+: cannot open shared object file'
  - 'Library not loaded:'
capture:
  - '(?<library>lib[\w.+-]{1,36}\w): cannot open'
when: {not: {fired: [prrte-daemon-lacks-library]}}
severity: failed
why: >-
  The program did not start, because a shared library is not on the loader's path. Ranks on other
  nodes do not get your shell's modules or LD_LIBRARY_PATH unless the launcher passes them on.
fixes:
  - text: >-
      Load the library's module in the job script, or add its folder to LD_LIBRARY_PATH. This lists
      what is missing.
    command: ldd PROGRAM | grep 'not found'
  - text: >-
      If only other nodes fail, pass the path on (Open MPI: mpirun -x LD_LIBRARY_PATH), or link with
      -Wl,-rpath.
    first: {log: ['Process name: \[\[\d+,1\],[1-9]'], nodes: many}
  - text: >-
      If it is not installed, install its package on every node (then run ldconfig), or rebuild the
      program against the version that is there.
cases:
  - when: {message: ['lib(imf|svml|intlc|irng|ifcore|ifport|iomp5|mkl_)']}
    why: >-
      This library belongs to Intel's compilers or MKL, and is not on the loader's path. The job's
      shell, or the one on another node, has not loaded their environment.
    fixes:
      - text: >-
          Source Intel's setvars.sh (compilervars.sh, mklvars.sh), or load the module, so that
          LD_LIBRARY_PATH holds its folder. With Open MPI, pass it on with mpirun -x
          LD_LIBRARY_PATH.
      - text: 'Link it in: build with -static-intel or -Wl,-rpath.'
      - text: >-
          If it is not installed in this version, install it (the mkl or intel-openmp package), or
          rebuild the program.
sources:
  - bminor/glibc elf/dl-catch.c
  - Linux man-pages, ld.so(8)
examples:
  - text: './solver: error while loading shared libraries: libhdf5.so.103: cannot open shared object file: No such file or directory'
    expect: failed
  - text: './solver: error while loading shared libraries: libimf.so: cannot open shared object file: No such file or directory'
    expect: failed
    fix: setvars.sh
  - text: libhdf5.so.103 => /usr/lib/libhdf5.so.103 (0x00007f1c2a000000)
    expect: silent
