title: '{ranks-are|A rank is} blocked in the kernel, as on a file system'
raised-by: BlockingCauses
severity: degraded
why: >
  Nearly every sample found the process in an uninterruptible wait. Usually a file system is slow or
  does not answer; a device's driver can do the same.
fixes:
  - text: >-
      On that host, list the rank's open files, and see whether their file systems answer. If one
      does not, tell the admins.
    command: ls -l /proc/{pid|PID}/fd
