title: A rank crashed with a segmentation fault
role: ending
signals: [SIGSEGV]
match:
  - Segmentation fault
  - Segmentation Violation
  - SIGSEGV
  - '= EXIT CODE: 11\b'
  - 'Signal code: (?:Address not mapped|Invalid permissions)'
severity: failed
why: >
  The process touched memory that it does not own. That is most often a bug in the application, such
  as a wrong count or buffer, or a stack that is too small. The top of the backtrace shows whose code
  it was.
fixes:
  - text: The crash is in the MPI or a layer beneath it. Check the buffer, count and datatype of that MPI call, in a debug build (-g) under gdb or valgrind; if they are right, try a newer MPI or UCX.
    when: {frames: ['libmpi|libuc[pt]|libfabric|libopen-pal|mca_\w+\.so'], not: {sign: [gpu]}}
  - text: If the program hands GPU buffers to MPI, it needs a CUDA-aware or ROCm-aware build (UCX --with-cuda), with cuda_copy kept in UCX_TLS.
    when: {sign: [gpu]}
  - text: >-
      Lift the stack limit in the job script; large Fortran and OpenMP codes need that. If it still crashes,
      rebuild with -g and bounds checks, and read the backtrace.
    command: ulimit -s unlimited
  - text: Find the line in the application's own code - build with -g and bounds checks or -fsanitize=address, or run under gdb or valgrind.
    first: {log: ['Address not mapped', 'invalid memory reference'], not: {log: [forrtl, 'stack limit', 'stack size']}}
  - text: If it crashes while MPI starts, check with ldd that the program and mpirun are from the same MPI.
cases:
  - when: {near: ['libjulia|\bjulia_|\bi?jl_|\.jl:\d'], log: ['Caught signal 11 \(']}
    title: UCX took a signal of Julia's runtime for a crash
    why: >
      Julia raises SIGSEGV on purpose to stop its threads for garbage collection, and handles it itself.
      UCX has put its own handler in that place, and ends the process.
    fixes:
      - text: Keep UCX from handling SIGSEGV. Export this before the launcher, so that it reaches every rank.
        env: {UCX_ERROR_SIGNALS: "SIGILL,SIGBUS,SIGFPE"}
      - text: If it still crashes, the fault is real; read the backtrace that Julia then prints.
  - when: {frames: ['libjvm|libjava']}
    title: A rank crashed inside the Java virtual machine
    why: >
      The JVM raises SIGSEGV on purpose, and handles it itself. A library of the MPI has probably put its
      own handler in that place.
    fixes:
      - text: Keep UCX and PSM from handling the signal, or preload the JDK's libjsig.so.
        env: {UCX_ERROR_SIGNALS: "", HFI_NO_BACKTRACE: "1", IPATH_NO_BACKTRACE: "1"}
      - text: If it still crashes, read the hs_err_pid file, and check the buffers that are passed to MPI.
  - when: {frames: ['libpython|\bPy[A-Z_]\w+|libR\.so']}
    title: A rank crashed inside its language's interpreter
    why: >
      The top of the backtrace is in Python or R, which seldom crash by themselves. A compiled module has
      damaged their memory, often because it was built with another MPI or another version of a library.
    fixes:
      - text: Rebuild mpi4py or Rmpi, and the other compiled modules, with the same MPI that runs the job.
      - text: Have Python print its own backtrace, and check the buffers that are passed to MPI at that line.
        env: {PYTHONFAULTHANDLER: "1"}
  - when: {near: ['P?MPI_Init', 'ompi_mpi_init', 'MPII?R?_Init_thread']}
    title: A rank crashed with a segmentation fault while MPI started
    why: >
      The backtrace runs through MPI_Init, before the application has sent anything. That points at
      the installation: libraries of two MPIs or versions in one process, or a network plug-in that
      does not fit this host.
    fixes:
      - text: Check with ldd that the program, its libraries and mpirun are from the same MPI, and rebuild if not.
      - text: Let weft try the other transports.
        command: weft doctor --fix
      - text: Rule out the fabric's plug-ins.
        env: {FI_PROVIDER: tcp}
        when: {not: {stack: [Open MPI]}}
      - text: Rule out UCX and libfabric.
        env: {OMPI_MCA_pml: ob1, OMPI_MCA_btl: "^openib,ofi,uct"}
        when: {stack: [Open MPI]}
explains: [killed-by-sigkill, rank-exited-nonzero, rank-aborted]
sources:
  - open-mpi/ompi opal/util/stacktrace.c
examples:
  - text: "[n1:04242] Signal: Segmentation fault (11)\n[n1:04242] [ 0] /lib/libc.so.6(+0x3c)[0x7f]\n[n1:04242] [ 1] /jdk/lib/server/libjvm.so(+0x9a)[0x7f]"
    expect: failed
    fix: "libjsig"
  - text: "[n1:42:0:42] Caught signal 11 (Segmentation fault: invalid permissions)\n==== backtrace (tid: 42) ====\n 0 /opt/lib/libjulia.so.1(+0x2) [0x7f]"
    expect: failed
    fix: "UCX_ERROR_SIGNALS"
  - {text: "forrtl: severe (174): SIGSEGV, segmentation fault occurred", expect: failed, fix: ulimit -s}
  - {text: "[n1:04242] Signal: Segmentation fault (11)\n[n1:04242] [ 3] /lib/libmpi.so.40(PMPI_Init+0x6e)", expect: failed, fix: ldd}
  - {text: "image segmentation done", expect: silent}
