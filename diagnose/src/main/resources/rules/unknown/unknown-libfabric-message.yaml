title: libfabric's {provider|own} code printed a warning that no rule knows
raised-by: UnknownMessages
role: form
capture:
  - 'libfabric:\d+:(?:\d*:){0,2}(?<provider>[\w;]+):'
severity: undecided
why: >
  The line comes from libfabric, the layer under the MPI that drives the network. It also warns about
  providers that it merely tries and drops, so the line alone does not show whether the job was
  affected.
fixes-from: unknown-runtime-message
fixes:
  - text: See which provider a job really gets with these modules and settings.
    command: weft doctor --hosts NODE1,NODE2
cases:
  - when: {sign: [fatal]}
    severity: failed
    title: libfabric failed with {errno|an error that no rule knows}
    why: >-
      The line comes from libfabric, the layer under the MPI that drives the network, and the job
      stopped there.
    fixes:
      - text: Let weft try the other providers (FI_PROVIDER) on the job's hosts.
        command: weft doctor --fix --hosts NODE1,NODE2
      - text: Upgrade libfabric, and use the same version on every node.
  - when: {sign: [slowed]}
    severity: degraded
    title: libfabric failed with {errno|an error that no rule knows}, so MPI does without it
    why: MPI falls back to another layer, which between nodes is often TCP.
  - when: {sign: [survived]}
    severity: harmless
    why: The job went on to its normal end, so this message did not stop it.
    fixes:
      - text: Nothing needs to change. If the job is slow, see which network it gets.
        command: weft doctor --hosts NODE1,NODE2
sources:
  - ofiwg/libfabric src/log.c
examples:
  - {text: "libfabric:4242:1700000000::verbs:ep_ctrl:turn_dial():12<warn> the dial is loose", expect: undecided}
  - {text: "libfabric:4242:core:core:fi_getinfo_():1001<info> fine", expect: silent}
