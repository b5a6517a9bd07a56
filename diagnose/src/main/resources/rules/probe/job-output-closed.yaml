title: The job ended because its output could no longer be written
raised-by: LauncherExit
severity: failed
role: limit
why: >
  The reader of a pipe had left, as head does, or the disk was full. The launcher then gave up, and
  Open MPI's may crash as it does. The program is not at fault, but it was cut short.
fixes:
  - text: Send the output to a file with room for it, or to a command that reads to the end, such as tail.
