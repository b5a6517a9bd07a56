title: "{call|An MPI call} failed with an error that no rule knows"
role: form
raised-by: UnknownMessages
capture:
  - '(?:Fatal error in|error occurred in) P?(?<call>MPI_\w+)'
severity: failed
why: >
  MPI ended the job from within this call. In an error stack the last line is the most specific. If
  it speaks of a closed connection or a failed peer, another rank died first.
fixes-from: unknown-runtime-message
fixes:
  - text: >-
      The error is in libfabric. Try another provider (FI_PROVIDER; fi_info -l lists them), or a newer
      release of the MPI.
    command: weft doctor --fix --hosts NODE1,NODE2
    when: {message: ['OFI']}
  - text: The error is in UCX. Keep it to one device with UCX_NET_DEVICES, undo any UCX_TLS, or use a newer UCX.
    command: weft doctor --fix --hosts NODE1,NODE2
    when: {message: ['UCX']}
  - text: Correct the arguments of that call in the program, as the last line of the message says.
    when: {message: ['Invalid \w+, error stack', 'MPI_ERR_(?!INTERN|OTHER|UNKNOWN)']}
  - text: Start the program with the launcher of the MPI that it was built with, in the same version on every node.
    command: ldd PROGRAM | grep -i mpi; mpirun --version
    when: {message: ['_Init']}
  - text: See whether MPI itself works on the job's hosts, and what cures it if not.
    command: weft doctor --fix --hosts NODE1,NODE2
  - text: If that is clean, check the call's arguments in the application, and look for an earlier error of another rank.
sources:
  - pmodels/mpich src/mpi/errhan/errutil.c
  - open-mpi/ompi ompi/errhandler/errhandler_predefined.c
examples:
  - {text: "Fatal error in PMPI_Scan: Other MPI error, error stack:\nturn_dial(12)...: the dial fell off", expect: failed}
  - {text: "no fatal error in this run", expect: silent}
