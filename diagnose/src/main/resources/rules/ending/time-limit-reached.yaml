title: The job reached its time limit
role: limit
match:
  - 'exceeded (?:its |the |hard |soft )?wall\s*(?:time|clock)'
  - 'wall\s*(?:time|clock)(?: time)?(?: limit)? (?:was |has been )?(?:exceeded|reached|expired)'
  - 'time limit (?:was |has been )?(?:exceeded|expired)'
  - 'enforced h_rt'
  - 'type=timeout severity'
  - 'exit(?:ed)? (?:with )?(?:exit )?(?:code|status)\W{1,3}124\b'
when: {not: {message: ['\bif\b', '\bwhen\b', '\bwill\b']}}
severity: failed
why: >-
  The scheduler, or the timeout command, ended the job when its time ran out; the signals that follow
  come from that. If the output stopped long before, the job hung, and more time will not help.
fixes:
  - text: >-
      Ask for a longer time limit (walltime in PBS, --time in Slurm, -W in LSF, h_rt in Grid Engine), or
      write checkpoints and restart.
  - text: >-
      If it hung, run weft attach the next time that it hangs, to see where the ranks wait, and test
      the network between the nodes.
    command: weft doctor --hosts NODE1,NODE2
sources:
  - GNU coreutils, timeout(1)
  - the mails of Torque and Moab, in public reports
examples:
  - {text: "job 41 exceeded hard wallclock time", expect: failed}
  - {text: "the solver stops when the walltime limit is near", expect: silent}
