title: UCX could not use GDRCopy on a GPU buffer
match:
  - gdr_(pin_buffer|map|copy_to_mapping|copy_from_mapping)(_v2)?(\([^)]{0,120}\))? failed
  - failed to open gdr copy
severity: failed
why: >-
  GDRCopy is an optional shortcut for small GPU messages. It fails when its kernel module and
  library do not match, or the GPU or kind of memory does not support it.
fixes:
  - text: Leave GDRCopy out of UCX's transports.
    env: {UCX_TLS: '^gdr_copy'}
  - text: >-
      Have an admin rebuild the gdrdrv module for the installed NVIDIA driver, and test it with
      gdrcopy_sanity.
explains: [ucx-registration-failed]
sources:
  - openucx/ucx src/uct/cuda/gdr_copy/gdr_copy_md.c
examples:
  - text: gdr_copy_md.c:140  UCX  ERROR gdr_pin_buffer failed. length :65536 ret:22
    expect: failed
  - text: '#      Transport: gdr_copy'
    expect: silent
