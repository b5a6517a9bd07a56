title: The launcher could not start {file|the program}
match:
  - execvp error on file
  - 'hydra_pmi_proxy: (?:No such file|command not found|not found)'
  - 'hydra_bstrap_proxy: (?:No such file|command not found|not found)'
capture:
  - 'on file (?:\S*/)?(?<file>[^\s/]{1,44}) '
severity: failed
why: >-
  The file is missing or not executable on the host that printed this. A name without a slash is
  looked up on PATH only. If the name is really an option's value, the options before it were
  misread.
fixes:
  - text: >-
      Give the full path or ./PROGRAM, and check that the program was built and lies at the same
      path on every host (a shared file system, or a copy).
  - text: >-
      Check the options before the program on the command line: one of them lacks its value or has
      one too many.
    when: {message: ['on file (?:\d+|-\S+) ']}
    first: {}
  - text: >-
      If it is a script, check its #! line and that it has no CRLF line ends. If it should be on
      PATH, load its module or environment first.
cases:
  - when: {message: ['on file aps ']}
    title: Intel MPI could not start its profiler, aps
    why: >-
      With I_MPI_STATS set, Intel's launcher starts every rank under aps, which comes with VTune
      and is not on the PATH here. The program never ran.
    fixes:
      - text: Run without the profiler.
        command: unset I_MPI_STATS
      - text: To get the statistics, load VTune's module or source its vars.sh first.
  - when: {message: ['on file (?:\S*/)?(?:srun|ssh|rsh|qrsh|blaunch|pbs_tmrsh) ']}
    why: >-
      Hydra starts its proxies with the scheduler's or the system's remote command, and that is
      not installed here. A container that inherits SLURM_* variables but has no srun is the usual
      case.
    fixes:
      - text: On one node, start the ranks directly (mpiexec -launcher fork).
        env: {HYDRA_LAUNCHER: fork, I_MPI_HYDRA_BOOTSTRAP: fork}
      - text: >-
          For several nodes, install {file|the command} or put it on PATH, or choose -launcher
          ssh; with containers, start mpiexec or srun outside them.
  - when: {message: ['hydra_\w+_proxy[\s:]']}
    title: Hydra's proxy is missing on a host
    why: >-
      Hydra's proxy must lie at the same path on every host, beside mpiexec, and it is missing.
    fixes:
      - text: >-
          Install the same MPI at the same path on every host, put its bin folder on PATH, and
          call mpiexec by its full path.
  - when: {message: [Permission denied]}
    why: >-
      The file exists but may not be executed: it lacks the x bit, is a folder or a source file,
      or lies on a file system mounted noexec.
    fixes:
      - text: Make it executable, or name its interpreter (mpiexec -n 2 python script.py).
        command: chmod +x PROGRAM
explains: [hydra-launch-failed, impi-bootstrap-failed]
sources:
  - pmodels/mpich src/pm/hydra/lib/utils/launch.c
examples:
  - text: |
      [proxy:0@node1] HYDU_create_process (lib/utils/launch.c:73): execvp error on file ./nope (No such file or directory)
    expect: failed
    fix: full path
  - text: |
      [proxy:0@node1] HYDU_create_process (lib/utils/launch.c:73): execvp error on file ./run.py (Permission denied)
    expect: failed
    fix: chmod
  - text: |
      [mpiexec@node1] HYDU_create_process (lib/utils/launch.c:73): execvp error on file srun (No such file or directory)
    expect: failed
    fix: fork
  - text: |
      [proxy:0:0@node1] HYD_spawn (hydra_spawn.c:151): execvp error on file aps (No such file or directory)
    expect: failed
    fix: unset I_MPI_STATS
  - text: calling execvp on ./a.out
    expect: silent
