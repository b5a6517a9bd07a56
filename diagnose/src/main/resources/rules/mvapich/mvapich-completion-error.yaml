title: An InfiniBand transfer of MVAPICH2 failed with status {status|unknown}
stack: MVAPICH
role: echo
match:
  - 'Got completion with error \d+, vendor code'
  - Got FATAL event
  - Send desc error in msg to
capture:
  - 'with error (?<status>\d+)'
severity: failed
why: >-
  Status 12 means that the peer did not answer: it died, or the path to it is broken. Status 5
  follows an earlier error. Status 4 and 10 mean a buffer that is not registered as expected, such
  as GPU memory or memory freed during the transfer.
fixes:
  - text: >-
      Look for a rank that died first: an earlier error, a segmentation fault, or an out-of-memory
      kill in dmesg or the scheduler's record.
  - text: >-
      Check the ports and links of the two hosts, and name the adapter in MV2_IBA_HCA. On a busy
      fabric, wait longer.
    env: {MV2_DEFAULT_TIME_OUT: '>=23'}
  - text: For status 4 or 10, turn the registration cache off; for GPU buffers set MV2_USE_CUDA=1.
    env: {MV2_USE_LAZY_MEM_UNREGISTER: '0'}
sources:
  - kumattau/mvapich2 src/mpid/ch3/channels/mrail/src/gen2/ibv_channel_manager.c
examples:
  - text: |
      [node1:mpi_rank_3][handle_cqe] ibv_channel_manager.c:550: [] Got completion with error 12, vendor code=0x81, dest rank=9
    expect: failed
  - text: got completion for request 4
    expect: silent
