title: 'The job is stuck: {where|every rank waits in MPI}'
raised-by: LaunchProgress
severity: failed
why: >
  Every rank stayed in one call that only another rank can end, and no data moved between them.
  Either the calls do not match, or the network has lost a message.
fixes:
  - text: >-
      Compare the calls at these lines: peers, tags, communicators, and the order of collectives. To
      learn who waits for whom, end the job and run it again with --check.
    command: weft run --check -- LAUNCH_LINE
  - text: If the calls match, test the network between the job's hosts.
    command: weft doctor --hosts HOSTS
