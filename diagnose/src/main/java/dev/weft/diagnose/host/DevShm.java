package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;

/** The file system at {@code /dev/shm}. Where there is none, it has no size and is not writable. */
public record DevShm(long totalBytes, long freeBytes, boolean writable, Evidence source)
    implements HostFact {}
