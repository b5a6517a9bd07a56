title: 'Part of the job works: {working|some ranks progress}, but {resting|others wait}'
raised-by: LaunchProgress
severity: undecided
why: >
  This is not a hang if the working ranks finish, as they do after a serial section or an unbalanced
  step. Samples cannot tell long work from an endless loop.
fixes:
  - text: >-
      Attach again later, or with a longer --time. If the same ranks still wait, look at the loop
      that the working ones are in.
  - text: Profile a whole run to see how much time the waiting costs.
    command: weft profile -- LAUNCH_LINE
