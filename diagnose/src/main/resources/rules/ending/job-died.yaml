title: The job ended badly, and the text does not say why
raised-by: UnknownMessages
role: aftermath
severity: failed
capture:
  - 'exceed\w+ (?:its |the )?(?<resource>[\w-]+) (?:quota|limit)'
  - '(?:code|status|value)\W{0,30}?(?<status>-?\d{1,3})\b'
why: >
  In the quoted line, a shell, a launcher or the scheduler reports that the program or the job
  failed. The reason is normally further up, in stderr, or in the program's own log file.
fixes-from: application-failed
fixes:
  - text: The shell did not find the command. Check its name and path, and that the job loads its module.
    when: {message: ['(?:code|status|value)\W{0,30}127\b']}
    first: {}
  - text: The command is not executable. Check its permissions with ls -l, and that it was built for these nodes.
    when: {message: ['(?:code|status|value)\W{0,30}126\b']}
    first: {}
  - text: The job ran out of time. Raise its time limit, or write checkpoints; if it stopped printing long before, it hung.
    when: {message: ['CPU time limit', 'Alarm clock', 'User defined signal', DEADLINE]}
    first: {}
  - text: The job used more {resource|of a resource} than it had asked for. Ask the scheduler for more, or use less.
    when: {message: ['exceed']}
    first: {}
  - text: Look for the application's own error in the job's stderr and in its log files, and give weft those too.
  - text: Ask the scheduler for the job's state, exit status and memory use.
    command: weft explain --job JOBID
    when: {sign: [slurm, pbs]}
  - text: To rule MPI out, run the same input on one rank.
examples:
  - {text: "Job 41.pbs killed due to exceeding scratch quota.", expect: failed, fix: more scratch}
  - {text: "Exited with exit code 1.", expect: failed}
  - {text: "Command exited with non-zero status 127", expect: silent}
  - {text: "step 9\nsolver finished with exit status 127", expect: failed, fix: did not find the command}
  - {text: "solver finished with exit code: 0", expect: silent}
