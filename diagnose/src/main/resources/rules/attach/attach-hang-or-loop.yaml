title: 'A hang or a busy loop of messages: {where|no rank was seen to get on}'
raised-by: Progress
severity: undecided
why: >
  Every sample found the ranks in the same place. {doubt|Data may be moving}, so they may be making
  the same call again and again.
fixes:
  - text: >-
      If the job's output no longer grows, run it again under the checker, which counts the calls
      and proves a deadlock.
    command: weft run --check -- LAUNCH_LINE
