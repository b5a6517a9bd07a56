title: 'The job may be stuck: {where|no rank progresses, and no data moves}'
raised-by: LaunchProgress
severity: undecided
why: >
  No rank was seen to make progress, and no data moves. That looks like a hang, but does not prove
  one: {doubt|a rank that polls, sleeps or has other threads may yet go on}.
fixes:
  - text: >-
      If it looks the same in a few minutes, read the source at these lines, and run the job again
      with --check, which follows every call.
    command: weft run --check -- LAUNCH_LINE
