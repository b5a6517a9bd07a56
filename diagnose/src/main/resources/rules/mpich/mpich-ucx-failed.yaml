title: 'UCX reported an error to MPICH: {status|see the stack}'
role: symptom
match:
  - ucx function returned with failed status
  - returned failed request in UCX netmod
capture:
  - '\.[ch] \d+ \w+ (?<status>[^)\n]{1,36})\)'
severity: failed
why: >-
  This MPI sends through UCX, and a UCX call failed. UCX usually prints its reason just above. In
  MPI_Init it is mostly a transport or device that this host lacks or cannot open, a small
  /dev/shm, or the locked-memory limit.
fixes:
  - text: >-
      Remove any UCX_TLS and UCX_NET_DEVICES that do not fit this host; or leave the adapter out,
      which is slow between nodes.
    env: {UCX_TLS: 'tcp'}
  - text: >-
      In a container, enlarge /dev/shm: docker run --shm-size=8g, or a memory emptyDir in
      Kubernetes.
    command: df -h /dev/shm
    when: {any: [{sign: [container]}, {message: [No resources are available, Out of memory, Shared memory error]}]}
    first: {message: ['No resources are available|Out of memory|Shared memory error']}
  - text: >-
      Lift the locked-memory limit where the ranks run. A batch job inherits it from the daemon
      (LimitMEMLOCK=infinity in its systemd unit), a container from --ulimit memlock=-1.
    command: ulimit -l unlimited
  - text: See what UCX can open here.
    command: ucx_info -d
sources:
  - pmodels/mpich src/mpid/ch4/netmod/ucx/errnames.txt
examples:
  - text: |
      MPIDI_UCX_init_local(240):  ucx function returned with failed status(ucx_init.c 240 MPIDI_UCX_init_local No such device)
    expect: failed
  - text: '==== UCX netmod Capability ===='
    expect: silent
