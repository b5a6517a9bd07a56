title: 'The job may be hung, or repeating one call: {where|no rank shows progress}'
raised-by: LaunchProgress
severity: undecided
why: >
  Every sample found the ranks in the same place. {doubt|Data may be moving}, so they may be making
  the same call again and again.
fixes:
  - text: >-
      If the job's output no longer grows, run it again with --check, which counts the calls and can
      prove a deadlock.
    command: weft run --check -- LAUNCH_LINE
