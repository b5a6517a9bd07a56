title: A rank died of a bus error, most likely because /dev/shm is full
role: ending
signals: [SIGBUS]
match:
  - Bus error
  - SIGBUS
  - '= EXIT CODE: 7\b'
  - 'Non-existant physical address'
severity: failed
why: >
  MPI maps files in /dev/shm, and the kernel sends SIGBUS when a page of them cannot be backed.
  Crashed jobs leave such files behind. A mapped file or binary that was changed or lost on a shared
  file system gives the same signal.
fixes:
  - text: Check the space in /dev/shm on that node; delete stale segments, or have it enlarged.
    command: df -h /dev/shm; ls -l /dev/shm
  - text: In a container, enlarge /dev/shm with --shm-size=4g or --ipc=host.
  - text: If there is room, check the node's memory and that the program was not rebuilt while it ran.
cases:
  - when: {sign: [container]}
    why: >
      MPI maps files in /dev/shm, and the kernel sends SIGBUS when a page of them cannot be backed.
      This job seems to run in a container, where /dev/shm is 64 MB unless it is asked for more.
    fixes:
      - text: Start the container with a larger /dev/shm, or with --ipc=host.
        command: docker run --shm-size=4g ...
      - text: "In Kubernetes, mount an emptyDir with medium: Memory on /dev/shm."
explains: [killed-by-sigkill, rank-exited-nonzero, rank-aborted, segmentation-fault]
sources:
  - Linux man-pages, mmap(2)
examples:
  - {text: "=   KILLED BY SIGNAL: 7 (Bus error)", expect: failed, fix: /dev/shm}
  - {text: "=   PID 12 RUNNING AT 4f1c2b3a9d8e\n=   EXIT CODE: 135", expect: failed, fix: --shm-size=4g}
  - {text: "PCI bus 0000:3b", expect: silent}
