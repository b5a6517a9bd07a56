title: Open MPI printed a help message that no rule knows
raised-by: UnknownMessages
role: form
severity: undecided
why: >
  The quoted text has the form of a message from Open MPI, PRRTE or PMIx. Its own advice is the best
  lead, though it can be out of date. The text does not show whether it affected the job.
fixes-from: unknown-runtime-message
fixes:
  - text: >-
      Bind ranks to an object no larger than the one that they are mapped by, as in --map-by package
      --bind-to package, or use --bind-to none.
    when: {message: ['\bbind(?:ing)?\b[\s\S]{0,200}\b(?:map|cpu|core|process)|\bmap(?:ping)?\b[\s\S]{0,200}\bbind']}
    first: {}
  - text: >-
      Give that option its value. In a script, a shell variable that should hold it, such as the number
      after -n, may be empty or unset.
    when: {message: ['option[\s\S]{0,80}(?:expected format|requires (?:an? )?(?:argument|param|value)|missing)', 'omitting to provide']}
    first: {}
  - text: Correct the line of the host file or rank file that the message names; compare it with the hosts that the job was given.
    when: {message: ['\b(?:host|rank)\s?file']}
    first: {}
  - text: Correct or remove the MCA setting that the message names. Look in the environment and in mca-params.conf too.
    command: env | grep _MCA_
    when: {message: ['MCA (?:param|variable)\w*.{0,100}(?:invalid|not |un(?:known|recog))', '(?:invalid|unknown|unrecogni).{0,100}MCA (?:param|variable)']}
    first: {}
  - text: Follow the quoted message, then run a probe with the same settings on the job's hosts.
    command: weft doctor --hosts NODE1,NODE2
cases:
  - when: {sign: [fatal]}
    severity: failed
    title: Open MPI gave up with a help message that no rule knows
    why: >
      The quoted text has the form of a message from Open MPI, PRRTE or PMIx, and the job stopped
      there. Its own advice is the best lead, though it can be out of date.
  - when: {sign: [survived]}
    severity: harmless
    why: The job went on to its normal end, so this message did not stop it.
    fixes:
      - text: Nothing needs to change. If the job is slow, see which network it gets.
        command: weft doctor --hosts NODE1,NODE2
examples:
  - text: |
      --------------------------------------------------------------------------
      The dial on this node could not be turned far enough. Your job
      will now abort.
      --------------------------------------------------------------------------
    expect: failed
  - text: |
      step 1
      The dial of this MPI process could not be turned as far as was asked
      for. Please loosen the dial with a spanner, and try again.

        Local host: n1
    expect: failed
    fix: loosen the dial
  - text: |
      --------------------------------------------------------------------------
      WARNING: The dial of this MPI process is a little loose.
      --------------------------------------------------------------------------
    expect: undecided
  - text: |
      --------------------------------------------------------------------------
      Total wall time of all steps was ten seconds
      --------------------------------------------------------------------------
    expect: silent
