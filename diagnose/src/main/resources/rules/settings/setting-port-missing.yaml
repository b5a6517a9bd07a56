title: "{name} names an adapter without its port"
raised-by: ValueCheck
severity: undecided
why: >
  UCX before 1.21 finds no device of that name, and is left without a network. Later releases take
  all of the adapter's ports. The text does not show which release runs.
fixes:
  - text: See which version of UCX is installed.
    command: ucx_info -v
cases:
  - when: {nodes: one}
    severity: harmless
    why: UCX before 1.21 finds no device of that name, but a job on one node needs none.
sources:
  - openucx/ucx src/ucp/core/ucp_context.c
examples:
  - text: export UCX_NET_DEVICES=mlx5_0,mlx5_1
    expect: undecided
    fix: mlx5_0:1,mlx5_1:1
  - text: export UCX_NET_DEVICES=mlx5_0:1,eno1
    expect: silent
