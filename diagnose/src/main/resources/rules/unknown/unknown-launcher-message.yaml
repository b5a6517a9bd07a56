title: "{layer|The launcher} reports an error that no rule knows"
raised-by: UnknownMessages
role: form
severity: undecided
why: >
  The line comes from the launcher, the scheduler or PMI, which start the ranks and connect them. Some
  such errors are noise at exit, so the line alone does not show whether the job was affected.
fixes-from: unknown-runtime-message
fixes:
  - text: See whether a job starts and ends with these modules and settings.
    command: weft doctor --hosts NODE1,NODE2
cases:
  - when: {sign: [fatal]}
    severity: failed
    title: "{layer|The launcher} failed with {errno|an error that no rule knows}"
    why: >
      The line comes from the launcher, the scheduler or PMI, which start the ranks and connect
      them, and the job stopped there.
    fixes:
      - text: >-
          Have Hydra start its proxies with ssh, not through the scheduler: mpiexec -launcher ssh, or
          -bootstrap ssh in Intel MPI.
        when: {log: ['bootstrap server', 'HYDT_bsc']}
      - text: >-
          Check the job's options and resource requests against what the message names. If they are right,
          submit it again, and show the message to an admin.
        when: {emitter: [scheduler]}
      - text: >-
          Start the program with the launcher of the MPI that it was built with, in the same version on
          every node. Under srun, the --mpi plug-in and its PMIx version must fit that MPI.
        command: ldd PROGRAM | grep -i -E 'mpi|pmi'; mpirun --version
        when: {not: {emitter: [scheduler]}}
      - text: See whether a job starts and ends with these modules and settings.
        command: weft doctor --hosts NODE1,NODE2
  - when: {sign: [survived]}
    severity: harmless
    why: The job went on to its normal end, so this message did not stop it.
    fixes:
      - text: Nothing needs to change. If the job is slow, see which network it gets.
        command: weft doctor --hosts NODE1,NODE2
sources:
  - openpmix/openpmix src/util/pmix_error.h
examples:
  - {text: "[n1:04242] PMIX ERROR: LOOSE-DIAL in file dial.c at line 12\nstep 1\nstep 2\nstep 3", expect: undecided}
  - {text: "srun: error: The dial is not set for this partition", expect: failed, fix: resource requests}
  - {text: "srun: job 12 queued and waiting for resources", expect: silent}
