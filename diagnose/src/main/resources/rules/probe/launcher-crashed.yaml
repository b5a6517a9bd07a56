title: The launcher crashed with {signal}
raised-by: LauncherExit
severity: failed
role: limit
why: >
  The launcher's exit status corresponds to this signal, and no rank's crash was reported. That
  points at the launcher itself, and so at the MPI's installation or a bug in it. It would look the
  same if the program itself exited with this status and the launcher passed it on silently, as
  Hydra does.
fixes:
  - text: See whether the launcher can start any job.
    command: weft doctor
  - text: Try a later release of this MPI, or another launcher such as srun.
