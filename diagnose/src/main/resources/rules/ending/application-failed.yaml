title: The application stopped with an error of its own
raised-by: UnknownMessages
role: application
severity: failed
why: >
  The program or its script printed the error that is quoted below, and then the job ended. Any abort
  notices and killed ranks follow from it. No MPI setting will cure this.
# The fixes with a condition also serve the rules that name this one in fixes-from.
fixes:
  - text: The file system or your quota is full. Free space there, or write to another one.
    command: df -h . /tmp /dev/shm; quota -s
    when: {errno: [ENOSPC, EDQUOT]}
  - text: Check the permissions of that file or folder on every node, and write only where you may.
    when: {errno: [EACCES, EROFS]}
  - text: >-
      Another process has the file open, or its file system has no locks, as is common on parallel and
      network ones. If no other job uses the file, turn HDF5's locking off.
    env: {HDF5_USE_FILE_LOCKING: "FALSE"}
    when: {message: ['unable to (?:f?lock|lock the) file', 'lock request failed']}
  - text: Raise the limit on open files in the job script.
    command: ulimit -n "$(ulimit -Hn)"
    when: {errno: [EMFILE]}
  - text: The port is in use. Choose another, or end the left-over processes of an earlier job and run again.
    when: {errno: [EADDRINUSE]}
  - text: >-
      The command was not found. Check its name, give its full path, and load its module or set PATH in
      the job script, on every node.
    when: {emitter: [shell], message: ['not found', 'no such file']}
  - text: "Follow the message's own advice: {advice|it is quoted below}."
    when: {sign: [own-advice]}
  - text: >-
      The ranks did not all make the same collective call, or one was slow or dead. Find the rank that
      failed or fell behind first, and check that all take the same path; raise the timeout only if one is
      rightly slow.
    when: {message: ['collective.{0,60}time[d ]*out', 'watchdog', 'waiting for.{0,30}ranks', 'missing ranks']}
  - text: >-
      Another rank failed first, and this one only noticed. Look for the earliest error in all ranks' output,
      and for an out-of-memory kill.
    when: {any: [{errno: [ECONNRESET, EPIPE]}, {message: ['(?:one of the|another|other|remote|peer) (?:ranks?|process\w*)', 'closed by peer', ChildFailedError]}]}
  - text: >-
      Check the host name and port, that the other side is running, and that no firewall stands between the
      nodes.
    when: {any: [{errno: [ECONNREFUSED, EHOSTUNREACH, ENETUNREACH, ETIMEDOUT]}, {message: ['(?:unable|failed) to connect']}]}
  - text: >-
      A count overflowed a 32-bit integer. Send the data in pieces of under 2 GiB (in mpi4py, with
      mpi4py.util.pkl5), or use more ranks.
    when: {message: ['OverflowError', 'integer overflow', 'Negative size passed', 'too large to convert']}
  - text: >-
      Check that the file is whole and that its file system supports parallel I/O. On NFS, use collective
      calls or write from one rank; with Intel MPI, try I_MPI_EXTRA_FILESYSTEM=off.
    when: {message: ['HDF5-DIAG|NetCDF: |ROMIO|MPI_File_'], not: {message: ['no such file|unable to open']}}
  - text: >-
      Start at least as many ranks as the message asks for. If you did, each ran alone: use the mpirun of
      the same MPI that the program was built with.
    command: ldd PROGRAM | grep -i mpi; mpirun --version
    when: {message: ['(?:at least|minimum of|more than) (?:\d+|one|two) (?:MPI )?(?:ranks?|proc|tasks?|nodes?)', '(?:requires?|needs?|exactly) (?:\d+|two) (?:MPI )?(?:ranks?|proc|tasks?)']}
  - text: >-
      The GPU ran out of memory. Reduce the batch or problem size, and give each rank a GPU of its own.
    when: {message: ['(?:cuda|gpu|\bhip|device).{0,160}out of memory', 'out of memory.{0,60}(?:cuda|gpu|device)']}
  - text: >-
      The program ran out of memory. Ask for more memory, spread the job over more nodes with fewer ranks
      on each, or reduce the problem size.
    when:
      message: ['out\W?of\W?memory', '(?:cannot|can.t|could not|unable to|failed to|error) (?:\w+ )?(?:re)?allocat', 'alloc\w* (?:of .{0,40})?(?:fail|error)', '(?:insufficient|not enough) (?:\w+ )?memory', MemoryError]
  - text: >-
      Check the name and path of the input file that the error names. It must exist and be readable on
      every node, as seen from the job's working directory.
    when:
      message: ['no such file', '(?:cannot|can.t|could not|couldn.t|unable to|failed to) (?:open|find|read|access|locate)', '(?:file|path|directory).{0,80}(?:not (?:be )?found|not exist|is missing)', 'error (?:in |while )?opening', FileNotFound]
  - text: >-
      Start it with a number of ranks that fits its input and decomposition, as the message says. Often
      that means fewer ranks, or another layout.
    when:
      message:
        - '(?:number of|reduce the|too (?:many|few)|at least|at most|exactly|more than|fewer|even|power of \w+|multiple of|requires?|needs?|only (?:on|with|one)|must be (?:run )?(?:on|with)) (?:\w+ ){0,2}(?:ranks?|process(?:or|e)?s|procs|tasks|cores|PEs|images)\b'
        - '\b(?:ranks|processors|processes|procs|tasks|nprocs?|world size)\b.{0,60}\b(?:must|should|not (?:match|equal|divi))'
        - 'decomposition|\bpelist|\blayout\b|partitions|no plane waves'
  - text: >-
      The computation became unstable or did not converge. Check the input for a bad starting geometry or
      mesh, and try a smaller time step.
    when: {message: ['\bNaNs?\b', 'diverg', 'not converge', 'convergence', 'unstable|instability', '\bCFL\b', 'blow(?:n|ing)? up', 'negative (?:volume|density|pressure|jacobian)', 'LINCS|SHAKE']}
  - text: The program did not accept its command line. Correct its arguments and options.
    when: {message: ['\busage:', '(?:unknown|unrecogni[sz]ed|invalid|illegal|missing) (?:command.line )?(?:option|argument)s?\b(?<!invalid\sargument)']}
  - text: Check that the licence server can be reached from the compute nodes, and has enough free licences.
    when: {message: ['\blicen[sc]e']}
  - text: >-
      Fix the problem that the application's own error describes, most often in its input files or
      options. Its log files and its manual may tell more.
  - text: To rule MPI out, run the same input on one rank.
examples:
  - text: |
      ERROR: cannot open mesh.dat
      application called MPI_Abort(MPI_COMM_WORLD, 1) - process 0
    expect: failed
    fix: input file
  - {text: "the grid needs at least 4 ranks\nSTOP 1", expect: failed, fix: number of ranks}
  - {text: "thread 'main' panicked at src/main.rs:4:5:\nindex out of bounds", expect: failed}
  - text: |
      step 10 of 10
      application called MPI_Abort(MPI_COMM_WORLD, 1) - process 0
    expect: silent
