title: 'The job may be stuck: {where|no rank gets on, and no data moves}'
raised-by: Progress
severity: undecided
why: >
  No rank was seen to get on, and no data moves. That is how a hang looks, but it is no proof:
  {doubt|a rank that polls, sleeps or has other threads may yet go on}.
fixes:
  - text: >-
      If it looks the same in a few minutes, read these lines, and run the job again under the
      checker, which follows every call.
    command: weft run --check -- LAUNCH_LINE
