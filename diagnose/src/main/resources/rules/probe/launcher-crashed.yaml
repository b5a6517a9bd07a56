title: The launcher crashed with {signal}
raised-by: LauncherExit
severity: failed
role: limit
why: >
  The status is that of this signal, and no rank's crash was reported. That points at the launcher
  itself, and so at the MPI's installation or a bug in it. Only a program that exits with this
  very status looks the same, under a launcher that passes it on without a word, as Hydra does.
fixes:
  - text: See whether the launcher can start any job.
    command: weft doctor
  - text: Try a later release of this MPI, or another launcher such as srun.
