package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;

/** A GPU on the PCI bus. */
public record PciGpu(String address, String model, Evidence source) implements HostFact {}
