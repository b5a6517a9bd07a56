title: 'Part of the job works: {working|some ranks get on}, but {resting|others wait}'
raised-by: Progress
severity: undecided
why: >
  That is no hang if the working ranks come to an end, as after a serial part or an uneven step.
  Samples cannot tell long work from an endless loop.
fixes:
  - text: >-
      Attach again later, or with a longer --time. If the same ranks still wait, look at the loop
      that the working ones are in.
  - text: See what the waiting costs in a whole run.
    command: weft profile -- LAUNCH_LINE
