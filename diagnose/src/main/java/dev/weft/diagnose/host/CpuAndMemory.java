package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * The processors and the memory.
 *
 * @param cpus hardware threads of the whole host, however few the process is bound to
 */
public record CpuAndMemory(
    @Nullable String cpuModel, int cpus, int numaNodes, long memoryBytes, Evidence source)
    implements HostFact {}
