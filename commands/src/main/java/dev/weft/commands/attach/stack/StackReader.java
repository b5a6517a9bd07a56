package dev.weft.commands.attach.stack;

import dev.weft.cluster.process.SearchPath;
import dev.weft.commands.shared.usage.OwnProcess;
import dev.weft.commands.shared.usage.ProcessMeter;
import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes the stacks of one process again and again, with the tools that fit its language. */
public final class StackReader {
  private static final Path YAMA = Path.of("/proc/sys/kernel/yama/ptrace_scope");

  private final OwnProcess process;
  private final Optional<NativeStacks> nativeStacks;
  private Optional<Path> jcmd;
  private Optional<Path> pySpy;
  private boolean answered;

  public StackReader(OwnProcess process) {
    this.process = process;
    List<MemoryMapping> mappings = MemoryMapping.of(process.folder());
    // py-spy is often installed beside the job's Python alone.
    SearchPath path =
        new SearchPath(
            Stream.of(System.getenv(), process.environment())
                .flatMap(environment -> SearchPath.of(environment).folders().stream())
                .toList());
    nativeStacks = Unwinder.on(path).map(tool -> new NativeStacks(process, tool));
    jcmd = JavaStacks.toolFor(process, mappings);
    boolean python = mappings.stream().anyMatch(one -> one.fileName().matches("(lib)?python\\d.*"));
    pySpy = python ? path.find("py-spy") : Optional.empty();
  }

  /**
   * The stacks of these threads, as far as they can be had now. A language's tool that fails the
   * first time is not asked again. Later it costs the sample, since all must be alike to be
   * compared.
   */
  public List<ThreadStack> take(Collection<Integer> threads, boolean stopped) {
    // A stopped JVM cannot answer.
    List<ThreadStack> stacks =
        jcmd.filter(_ -> !stopped)
            .map(tool -> JavaStacks.read(tool, process.pid()))
            .orElse(List.of());
    if (stacks.isEmpty() && (jcmd.isEmpty() || !answered)) {
      jcmd = Optional.empty();
      stacks = withScripts(nativeStacks.map(it -> it.take(threads)).orElse(List.of()));
    }
    answered |= !stacks.isEmpty();
    return stacks;
  }

  /** Those that gave the stacks. */
  public List<String> tools() {
    Stream<String> nativeTools =
        Stream.concat(
            nativeStacks.map(it -> it.unwinder.name()).stream(), pySpy.map(_ -> "py-spy").stream());
    return !answered ? List.of() : jcmd.isPresent() ? List.of("jcmd") : nativeTools.toList();
  }

  /** Why {@link #take} may give nothing. */
  public String obstacle() {
    if (nativeStacks.isEmpty()) {
      return "neither eu-stack nor gdb is installed";
    }
    String tracer =
        ProcessMeter.field(KernelFiles.lines(process.folder().resolve("status")), "TracerPid:");
    if (answered) {
      return nativeStacks.get().unwinder.name() + " could not unwind it";
    }
    if (tracer.matches("[1-9]\\d*")) {
      return "a debugger is attached already";
    }
    long scope = KernelFiles.number(YAMA).orElse(0);
    return "ptrace is forbidden" + (scope > 0 ? " (ptrace_scope is " + scope + ")" : "");
  }

  private List<ThreadStack> withScripts(List<ThreadStack> stacks) {
    if (pySpy.isEmpty() || stacks.isEmpty()) {
      return stacks;
    }
    Map<Integer, List<StackFrame>> scripts = PythonStacks.read(pySpy.get(), process.pid());
    if (scripts.isEmpty()) {
      pySpy = pySpy.filter(_ -> answered);
      return answered ? List.of() : stacks;
    }
    return stacks.stream()
        .map(stack -> stack.withScript(scripts.getOrDefault(stack.thread(), List.of())))
        .toList();
  }
}
