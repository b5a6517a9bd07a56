title: A rank met an instruction that its processor lacks
role: ending
signals: [SIGILL]
match:
  - Illegal instruction
  - SIGILL\b
severity: failed
why: >
  The program or one of its libraries was built for a newer processor than this node has, typically
  with -march=native or -xHost on another kind of node.
fixes:
  - text: Rebuild on the oldest kind of node, or without -march=native and -xHost.
  - text: Keep the job to nodes of the kind that it was built on.
explains: [killed-by-sigkill, rank-exited-nonzero]
sources:
  - Linux man-pages, signal(7)
examples:
  - {text: "=   KILLED BY SIGNAL: 4 (Illegal instruction)", expect: failed}
  - {text: "instructions per cycle 2.1", expect: silent}
