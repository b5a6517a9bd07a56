title: The program was built for another processor than this node's
match:
  - Please verify that both the operating system and the processor support
  - This program was not built to run (on the processor )?in your system
  - CPU ISA level is lower than required
  - cannot execute binary file
  - UCX library was compiled with \w+ but CPU does not support
severity: failed
why: >-
  It uses instructions that this node lacks. That happens when it is built on a newer login node
  with -march=native or -xHost, or for another architecture.
fixes:
  - text: >-
      Rebuild on the oldest kind of node that it must run on, or for a common target
      (-march=x86-64-v3) in place of -march=native or -xHost.
  - text: >-
      Ask the scheduler for matching nodes (Slurm: --constraint). Compare the file with the node.
    command: file PROGRAM; lscpu
sources:
  - bminor/glibc sysdeps/x86/dl-prop.h
examples:
  - text: './solver: CPU ISA level is lower than required'
    expect: failed
  - text: 'Flags: fpu sse2 avx2 avx512f'
    expect: silent
