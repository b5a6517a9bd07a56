package dev.weft.cluster.inventory;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.host.Container;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.host.DevShm;
import dev.weft.diagnose.host.OperatingSystem;
import dev.weft.diagnose.host.Privileges;
import dev.weft.diagnose.host.PtraceScope;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.tools.ToolOutput;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The machine, its operating system, and what that allows this process. */
final class Platform {
  private static final int CAP_IPC_LOCK = 14;
  private static final int CAP_SYS_PTRACE = 19;

  private Platform() {}

  static List<HostFact> read(SystemFile top, Map<String, String> environment) {
    List<HostFact> facts = new ArrayList<>();
    facts.add(operatingSystem(top));
    machine(top).ifPresent(facts::add);
    container(top, environment).ifPresent(facts::add);
    privileges(top).ifPresent(facts::add);
    SystemFile limits = top.at("proc/self/limits");
    facts.addAll(ToolOutput.aboutHost(limits.name(), limits.content().orElse("")));
    // Systems other than Linux share memory without it.
    if (limits.exists()) {
      facts.add(sharedMemory(top.at("dev/shm")));
    }
    SystemFile scope = top.at("proc/sys/kernel/yama/ptrace_scope");
    scope.integer().ifPresent(level -> facts.add(new PtraceScope(level, scope.quote())));
    return facts;
  }

  static String hostName(SystemFile top) {
    return top.at("proc/sys/kernel/hostname").text().orElse("localhost");
  }

  private static OperatingSystem operatingSystem(SystemFile top) {
    SystemFile release = top.at("proc/sys/kernel/osrelease");
    String kernel = release.text().orElseGet(() -> System.getProperty("os.version"));
    String name =
        top.at("etc/os-release")
            .value("PRETTY_NAME")
            .orElseGet(() -> System.getProperty("os.name"));
    return new OperatingSystem(name, kernel, release.shows(kernel));
  }

  private static Optional<CpuAndMemory> machine(SystemFile top) {
    SystemFile memory = top.at("proc/meminfo");
    return memory
        .value("MemTotal")
        .filter(total -> total.matches("\\d{1,15} kB"))
        .map(
            total ->
                new CpuAndMemory(
                    top.at("proc/cpuinfo").value("model name").orElse(null),
                    (int)
                        top.at("proc/stat")
                            .content()
                            .orElse("")
                            .lines()
                            .filter(line -> line.matches("cpu\\d.*"))
                            .count(),
                    (int)
                        top.at("sys/devices/system/node").children().stream()
                            .filter(node -> node.fileName().matches("node\\d+"))
                            .count(),
                    Long.parseLong(total.replace(" kB", "")) * 1024,
                    memory.shows("MemTotal: " + total)));
  }

  private static Optional<Container> container(SystemFile top, Map<String, String> environment) {
    for (Map.Entry<String, String> sign :
        List.of(
            Map.entry("KUBERNETES_SERVICE_HOST", "kubernetes"),
            Map.entry("ENROOT_PID", "enroot"),
            Map.entry("CH_RUNNING", "charliecloud"))) {
      if (environment.containsKey(sign.getKey())) {
        return Optional.of(
            new Container(sign.getValue(), Evidence.of("environment", sign.getKey() + " is set")));
      }
    }
    for (Map.Entry<String, String> sign :
        List.of(
            Map.entry(".singularity.d", "apptainer"),
            Map.entry("run/.containerenv", "podman"),
            Map.entry(".dockerenv", "docker"))) {
      if (top.at(sign.getKey()).exists()) {
        return Optional.of(new Container(sign.getValue(), top.at(sign.getKey()).shows("exists")));
      }
    }
    SystemFile declared = top.at("run/systemd/container");
    return declared.text().map(runtime -> new Container(runtime, declared.quote()));
  }

  private static Optional<Privileges> privileges(SystemFile top) {
    SystemFile status = top.at("proc/self/status");
    // The limit on locked memory yields only to a capability in the first user namespace.
    boolean firstNamespace =
        top.at("proc/self/uid_map").text().map(map -> map.endsWith("4294967295")).orElse(true);
    return status
        .value("CapEff")
        .filter(mask -> mask.matches("\\p{XDigit}{1,16}"))
        .map(
            mask -> {
              long held = Long.parseUnsignedLong(mask, 16);
              return new Privileges(
                  status.value("Uid").filter(ids -> ids.matches("\\d+\\s+0\\s.*")).isPresent(),
                  firstNamespace && (held >> CAP_IPC_LOCK & 1) == 1,
                  (held >> CAP_SYS_PTRACE & 1) == 1,
                  status.shows("CapEff: " + mask));
            });
  }

  private static DevShm sharedMemory(SystemFile folder) {
    File file = folder.path().toFile();
    long total = file.getTotalSpace();
    long free = file.getUsableSpace();
    String state =
        !file.isDirectory()
            ? "does not exist"
            : !file.canWrite()
                ? "is not writable"
                : ByteSize.format(free) + " free of " + ByteSize.format(total);
    return new DevShm(total, free, file.isDirectory() && file.canWrite(), folder.shows(state));
  }
}
