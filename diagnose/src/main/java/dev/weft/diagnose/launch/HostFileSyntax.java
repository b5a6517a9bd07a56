package dev.weft.diagnose.launch;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a launcher is told what a host file says of a host besides its slots.
 *
 * @param option takes such a file, and places ranks by its slots
 * @param slots what stands between a name and its count
 * @param fields those that the launcher reads, such as {@code port}
 * @param sshArguments the variable for further arguments to ssh, where no field names a port
 */
public record HostFileSyntax(
    String option, String slots, Set<String> fields, @Nullable String sshArguments) {}
