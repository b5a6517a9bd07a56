title: A library that was loaded lacks {symbol|a symbol that is needed}
match:
  - 'symbol lookup error:'
  - 'ImportError: \S+: undefined symbol'
  - 'OSError: \S+: undefined symbol'
  - ': relocation error:'
capture:
  - 'undefined symbol: (?<symbol>\w{1,36})\b'
severity: failed
why: >-
  The loader found a library of the right name, but in another version than the one that the program
  was built with. A module, a conda environment or a container's bind mount has usually put it
  first.
fixes:
  - text: >-
      See where each library comes from, and put the right folder first in LD_LIBRARY_PATH, or
      remove the other (module purge, conda deactivate).
    command: ldd -r PROGRAM
  - text: >-
      Rebuild the program against the libraries that it runs with, in the same version on every
      node.
sources:
  - bminor/glibc elf/dl-lookup.c
  - Linux man-pages, ld.so(8)
examples:
  - text: './solver: symbol lookup error: /opt/lib/libucp.so.0: undefined symbol: ucs_topo_init'
    expect: failed
  - text: "binding file ./solver to /usr/lib/libm.so.6: normal symbol `cos'"
    expect: silent
