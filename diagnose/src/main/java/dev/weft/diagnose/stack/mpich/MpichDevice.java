package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import java.util.List;

/**
 * The device that an MPI of the MPICH family was built with.
 *
 * @param name {@code ch4}, {@code ch3}
 * @param netmods the default first: {@code [ucx, ofi]}; for ch3 its channel, such as {@code
 *     nemesis}
 */
public record MpichDevice(String name, List<String> netmods, Evidence source) implements HostFact {
  public MpichDevice {
    netmods = List.copyOf(netmods);
  }
}
