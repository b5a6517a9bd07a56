title: The text reports trouble that no rule knows
raised-by: UnknownMessages
role: form
severity: undecided
why: >
  The quoted lines read like an error or a hang of the application or its script. The text does not
  show whether the job survived them.
fixes-from: application-failed
fixes:
  - text: >-
      Read what the quoted message says, and check the job's results. The job's exit status tells whether
      it survived.
    command: weft explain --status STATUS FILE
  - text: If the job hangs with no error of its own, see whether two ranks can talk.
    command: weft doctor --hosts NODE1,NODE2
    when: {message: ['\b(?:hang|hung|stuck|deadlock|timed out)']}
    first: {}
cases:
  - when: {sign: [survived]}
    severity: harmless
    title: The job went on after a message that no rule knows
    why: The quoted lines are from the application or its script, and did not stop the job.
    fixes:
      - text: Nothing needs to change for MPI. Read the message, in case it bears on your results.
examples:
  - {text: "ERROR: mesh file is inconsistent\nstep 1\nstep 2\nstep 3", expect: undecided}
  - {text: "the job hangs after step 3", expect: undecided}
  - {text: "rm: cannot remove 'old.dat': No such file or directory\nstep 1", expect: harmless}
  - {text: "step 12  L2 error: 1.3e-07\n14 passed, 0 failed\nError is 0.0004", expect: silent}
  - {text: "#SBATCH --error=job.err\necho \"ERROR: no input\"", expect: silent}
