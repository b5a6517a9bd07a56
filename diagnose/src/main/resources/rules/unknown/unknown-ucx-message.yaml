title: UCX printed a message that no rule knows
role: form
raised-by: UnknownMessages
severity: undecided
why: >
  The line comes from UCX, the layer under the MPI that drives the network. It also prints errors for
  devices that the job never uses, so the line alone does not show whether the job was affected.
fixes-from: unknown-runtime-message
fixes:
  - text: See which transport a job really gets with these modules and settings.
    command: weft doctor --hosts NODE1,NODE2
cases:
  - when: {sign: [fatal]}
    severity: failed
    title: UCX failed with {errno|an error that no rule knows}
    why: >
      The line comes from UCX, the layer under the MPI that drives the network, and the job stopped
      there. Its file name shows the transport: ib_, rc_, dc_ and ud_ are RDMA, tcp_ and sock are
      TCP, mm_ and cma_ are shared memory.
    fixes:
      - text: >-
          Keep UCX to a device that works with UCX_NET_DEVICES, or leave the failing transport out of
          UCX_TLS. weft tries them in turn on the job's hosts.
        command: weft doctor --fix --hosts NODE1,NODE2
      - text: Upgrade UCX, and use the same version on every node.
  - when: {sign: [slowed]}
    severity: degraded
    title: UCX failed with {errno|an error that no rule knows}, so MPI does without it
    why: MPI falls back to another layer, which between nodes is often TCP.
  - when: {sign: [survived]}
    severity: harmless
    why: The job went on to its normal end, so this message did not stop it.
    fixes:
      - text: Nothing needs to change. If the job is slow, see which network it gets.
        command: weft doctor --hosts NODE1,NODE2
sources:
  - openucx/ucx src/ucs/debug/log.c
examples:
  - {text: "[1700000000.000001] [n1:4242 :0] dial.c:12 UCX  WARN  the dial is loose", expect: undecided}
  - {text: "dial.c:12 UCX  ERROR the dial fell off\nsrun: error: n1: task 0: Killed", expect: failed}
  - {text: "[n1:4242 :0] ucp_worker.c:1763 UCX  INFO  started", expect: silent}
