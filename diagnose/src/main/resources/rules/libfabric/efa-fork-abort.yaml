title: libfabric's EFA provider ended the job because it forked
match:
  - EFA provider is operating in
  - EFA provider to work safely when fork
  - 'to the fork\(\) system call to create a child process'
lines: 4
when: {near: [EFA provider]}
severity: failed
why: >-
  A child process could corrupt memory that is registered with the adapter, so the provider aborts
  at fork(), which system(), popen() and Python's subprocess all call. Some libfabric releases do
  this even on machines that have no EFA adapter.
fixes:
  - text: Turn on fork support. Older releases read the first name, newer ones the second.
    env: {RDMAV_FORK_SAFE: '1', FI_EFA_FORK_SAFE: '1'}
  - text: Where there is no EFA adapter, leave the provider out.
    env: {FI_PROVIDER: '^efa'}
explains: [openmpi-fork-warning]
sources:
  - ofiwg/libfabric prov/efa/src/efa_fork_support.c
examples:
  - text: "the Libfabric EFA provider is operating in an unsafe way.\nThe job will now abort."
    expect: failed
    fix: RDMAV_FORK_SAFE=1
  - text: 'libfabric provider: efa'
    expect: silent
