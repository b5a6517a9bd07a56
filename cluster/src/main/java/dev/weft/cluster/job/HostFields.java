package dev.weft.cluster.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.ThisHost;
import dev.weft.cluster.site.UserCache;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.HostFileSyntax;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.stack.MpiInstallation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/** Takes the ports and bindings of a host file to a launcher, whose list of hosts has none. */
record HostFields(HostList hosts, MpiInstallation mpi) {
  private static final String PORT = "port";

  Command launch(JobRequest job) {
    HostFileSyntax syntax = mpi.stack().hostFile().orElse(null);
    if (syntax == null || hosts.fields().isEmpty()) {
      return mpi.launch(job);
    }
    StringBuilder rows = new StringBuilder();
    boolean needed = false;
    for (Map.Entry<String, Integer> host : job.placement().entrySet()) {
      rows.append(host.getKey()).append(syntax.slots()).append(host.getValue());
      for (Map.Entry<String, String> field : hosts.fieldsOf(host.getKey()).entrySet()) {
        if (syntax.fields().contains(field.getKey())) {
          rows.append(' ').append(field.getKey()).append('=').append(field.getValue());
          needed = true;
        }
      }
      rows.append('\n');
    }
    JobRequest placed = needed ? byFile(job, syntax.option(), store(rows.toString(), job)) : job;
    return mpi.launch(placed).with(sshPort(job, syntax));
  }

  /** The names of the fields that this launcher cannot be told. */
  Set<String> unread() {
    Set<String> names = new TreeSet<>();
    hosts.names().forEach(host -> names.addAll(hosts.fieldsOf(host).keySet()));
    mpi.stack().hostFile().ifPresent(syntax -> names.removeAll(syntax.fields()));
    mpi.stack().hostFile().map(HostFileSyntax::sshArguments).ifPresent(_ -> names.remove(PORT));
    return names;
  }

  private static JobRequest byFile(JobRequest job, String option, Path file) {
    Set<JobRequest.Allowance> allowances = new HashSet<>(job.allowances());
    // The file has a slot for each rank.
    allowances.remove(JobRequest.Allowance.OVERSUBSCRIBE);
    List<String> flags = new ArrayList<>(List.of(option, file.toString()));
    flags.addAll(job.flags());
    return new JobRequest(
        job.size().orElse(null),
        List.of(),
        job.variables(),
        flags,
        allowances,
        job.inherited(),
        job.program());
  }

  private Map<String, String> sshPort(JobRequest job, HostFileSyntax syntax) {
    String variable = syntax.sshArguments();
    List<String> ports =
        job.placement().keySet().stream()
            .filter(host -> !ThisHost.is(host))
            .map(host -> hosts.fieldsOf(host).getOrDefault(PORT, ""))
            .distinct()
            .toList();
    if (variable == null || ports.stream().allMatch(String::isEmpty)) {
      return Map.of();
    }
    if (ports.size() > 1) {
      throw new IllegalArgumentException(
          "the hosts differ in their port=, and the launcher of %s takes one port for all;"
                  .formatted(mpi.identity().name())
              + " give each its Port in ~/.ssh/config instead");
    }
    return Map.of(
        variable, (job.variable(variable).orElse("") + " -p " + ports.getFirst()).strip());
  }

  /** Named by its content and kept, so that the command of {@code --dry-run} stays valid. */
  private static Path store(String rows, JobRequest job) {
    Path folder = UserCache.folder(job.inherited()).resolve("hosts");
    try {
      Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", "");
      Path file = folder.resolve(UUID.nameUUIDFromBytes(rows.getBytes(UTF_8)).toString());
      return Files.move(Files.writeString(draft, rows), file, ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot write the launcher's host file into %s: %s; name a folder in XDG_CACHE_HOME"
              .formatted(folder, TextInput.reason(e)),
          e);
    }
  }
}
