title: Could not ask {tool}
raised-by: ToolCheck
severity: harmless
why: >
  Jobs do not need this tool. But what it would have shown is unknown, so the checks and predictions
  that need it were left out.
fixes:
  - text: Run it yourself to see its full error message.
    command: "{command}"
sources:
  - openucx/ucx src/tools/info/ucx_info.c
  - ofiwg/libfabric util/info.c
