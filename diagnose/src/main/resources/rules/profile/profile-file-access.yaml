title: "MPI file access costs about {cost}"
raised-by: ProfileVerdict
severity: degraded
why: >
  Most of that time is spent in {waiting}.
fixes:
  - text: Gather small accesses into few large ones, with a file view and the collective calls that end in _all.
    when: {not: {message: [_all]}}
  - text: Write less often, or to a faster file system. On Lustre, stripe the folder first.
    command: lfs setstripe -c 8 FOLDER
