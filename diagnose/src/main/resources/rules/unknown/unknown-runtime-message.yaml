title: "{layer|The MPI library} reports trouble that no rule knows"
raised-by: UnknownMessages
role: form
severity: undecided
why: >
  The form of the quoted line shows that it comes from the software beneath the application. The text
  does not show whether it affected the job.
fixes-from: unknown-runtime-message
# The fixes with a condition also serve the rules that name this one in fixes-from.
fixes:
  - text: >-
      /dev/shm is too small or full. Delete stale segments or enlarge it; in a container use --shm-size=4g
      or --ipc=host, and in Kubernetes an emptyDir in memory.
    command: df -h /dev/shm
    when:
      message: ['/dev/shm', 'shared.memory', '\bshm']
      any: [{errno: [ENOSPC, ENOMEM]}, {message: ['extend|creat|allocat|truncate|resiz|space']}]
      not: {errno: [EACCES, EPERM, EMFILE, ENOENT, EROFS]}
  - text: The file system or your quota is full. Free space there, or point TMPDIR at a larger one.
    command: df -h . /tmp /dev/shm; quota -s
    when: {errno: [ENOSPC, EDQUOT]}
  - text: Raise the limit on open files on every node, in the job script and in the scheduler's daemon.
    command: ulimit -n "$(ulimit -Hn)"
    when: {errno: [EMFILE]}
  - text: >-
      The adapter has run out of contexts or queues. Run fewer ranks on each node, or have an admin raise
      its firmware's limits.
    when: {message: ['open_device|alloc_(?:pd|uar|context)|assign_context'], errno: [ENOMEM, EBUSY, ENOSPC, EAGAIN]}
  - text: >-
      Lift the limit on locked memory on every node (memlock in limits.conf, LimitMEMLOCK for the
      scheduler's daemon, --ulimit memlock=-1 for a container).
    command: ulimit -l unlimited
    when:
      any:
        - {message: ['ibv_|mlx5dv|reg_mr|regist|buffers|fabric|mmap|\bpin|\b[cq][qp]\b'], errno: [ENOMEM, EAGAIN]}
        - {message: ['memlock', 'locked memory', 'ibv_(?:reg_mr|create_cq|create_qp)\w* failed']}
  - text: The node ran out of memory. Ask for more memory, or put fewer ranks on each node.
    when: {any: [{errno: [ENOMEM]}, {message: ['out of memory']}]}
  - text: >-
      MPI was given a buffer that it cannot read or write. Check the pointer, count and datatype of the
      call, under valgrind if need be; a GPU buffer needs a GPU-aware MPI.
    when: {errno: [EFAULT]}
  - text: >-
      The port is in use. End the left-over processes of an earlier job on that node and run again, or
      give this job another range of ports.
    command: ss -ltnp
    when: {errno: [EADDRINUSE]}
  - text: >-
      Tell NCCL which interface joins the nodes, with NCCL_SOCKET_IFNAME, and see that no firewall stands
      between them. This lists the interfaces.
    command: ip -br addr
    when: {emitter: [nccl], message: ['socket|connect|interface|bootstrap']}
  - text: >-
      The peer did not answer on the RDMA fabric. Test the two nodes with ib_write_bw. On RoCE, choose the
      right adapter and GID (NCCL_IB_HCA, NCCL_IB_GID_INDEX, UCX_IB_GID_INDEX), and check that the network
      is lossless.
    when: {message: ['(?:completion|cqe|wc).{0,80}(?:error|status)\W{1,3}12\b', 'RETRY_EXC', 'retry (?:count|counter) exceeded', 'ibv_modify_qp']}
  - text: >-
      The adapter was refused access to a buffer. With GPU buffers, check that nvidia_peermem is loaded and
      that PCIe ACS and the IOMMU are off; else look for a buffer that was freed too early.
    when: {message: ['(?:completion|cqe|wc).{0,80}(?:error|status)\W{1,3}(?:4|10|11)\b', 'LOC_PROT|REM_ACCESS']}
  - text: >-
      A firewall or a wrong interface blocks the connection. Open the ports between the nodes, and keep the
      job to the network that they all share. This lists the interfaces.
    command: ip -br addr
    when: {any: [{errno: [EHOSTUNREACH, ENETUNREACH, ECONNREFUSED, ETIMEDOUT, EADDRNOTAVAIL]}, {message: ['(?:unable|failed) to conn+ect', 'connect (?:on sock .{0,60})?failed']}]}
  - text: >-
      No more threads or processes could be started. Raise ulimit -u; in a container, raise its pids limit,
      and update Docker, whose old seccomp profile refuses clone3.
    when: {message: ['pthread_create|thread_start|progress_thread|\bfork\W{1,4}(?:failed|retry|resource)']}
  - text: >-
      Ranks reach into each other's memory (CMA), which ptrace rules or separate container namespaces
      forbid. Start a node's ranks in one namespace (apptainer --sharens), or turn single copy off.
    when: {message: ['\bCMA|process_vm_|cross.memory'], not: {errno: [EFAULT]}}
  - text: Make that host name resolve on every node, in /etc/hosts or DNS, or use IP addresses.
    when: {message: ['getaddrinfo|gethostbyname|name or service not known|name resolution|resolve']}
  - text: >-
      Check the permissions of the file or device that the message names, on every node. A container must
      be given the device, and may need --cap-add SYS_PTRACE or IPC_LOCK.
    when: {errno: [EACCES, EPERM, EROFS]}
  - text: >-
      Load the same modules as for the build, so that LD_LIBRARY_PATH finds that library in the same version
      on every node; or rebuild the program.
    command: ldd PROGRAM
    when: {emitter: [loader]}
  - text: Check that the file or folder that the message names exists at that path on every node.
    when: {errno: [ENOENT]}
  - text: >-
      That rank only saw another go away. Look for the one that died first - its own error further up, or
      an out-of-memory kill in dmesg on its node.
    when: {errno: [ECONNRESET, EPIPE]}
  - text: "Follow the message's own advice: {advice|it is quoted below}."
    when: {sign: [own-advice]}
  - text: Run a probe with the same modules and settings on the job's hosts.
    command: weft doctor --hosts NODE1,NODE2
cases:
  - when: {sign: [fatal]}
    severity: failed
    title: "{layer|The MPI library} failed with {errno|an error that no rule knows}"
    why: >
      The form of the quoted line shows that it comes from the software beneath the application, and
      the job stopped there.
    fixes:
      - text: >-
          Have NCCL say what it tried. Then rule out its transports in turn, with NCCL_IB_DISABLE=1,
          NCCL_P2P_DISABLE=1 or NCCL_SHM_DISABLE=1; each costs speed.
        env: {NCCL_DEBUG: INFO}
        when: {emitter: [nccl]}
      - text: Let MPI use its own collectives, without UCC and HCOLL.
        env: {OMPI_MCA_coll_ucc_enable: "0", OMPI_MCA_coll_hcoll_enable: "0"}
        when: {emitter: [ucc]}
      - text: Check that the adapter's port is active, and that its driver and rdma-core fit each other.
        command: ibv_devinfo
        when: {emitter: [verbs, psm]}
      - text: Let weft try the other transports and libfabric providers (FI_PROVIDER) on the job's hosts.
        command: weft doctor --fix --hosts NODE1,NODE2
      - text: Use the same version of MPI and its libraries on every node, and try a newer release.
  - when: {sign: [survived]}
    severity: harmless
    why: The job went on to its normal end, so this message did not stop it.
    fixes:
      - text: Nothing needs to change. If the job is slow, see which network it gets.
        command: weft doctor --hosts NODE1,NODE2
examples:
  - {text: "[node7:04242] frobnicate: failed to turn the dial\nstep 1\nstep 2\nstep 3", expect: undecided}
  - {text: "[node7:04242] frobnicate: bind failed: Address already in use", expect: failed, fix: ss -ltnp}
  - {text: "n1:42:43 [0] net.cc:9 NCCL WARN NET/IB : Got completion with error 12, opcode 1", expect: failed, fix: ib_write_bw}
  - {text: "[node7:04242] mca: base: close: component tcp closed", expect: silent}
