package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.stack.StackFrame;
import dev.weft.commands.attach.stack.ThreadStack;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one sample found a thread of the program, with MPI's and the system's frames folded away.
 *
 * @param call null outside MPI
 * @param pause outside MPI, the system's function that it waits in; empty if it works
 * @param busy outside MPI, whether it works; inside, whether it copies or reduces data
 * @param frames the program's, the innermost first
 * @param checksum of its variables; 0 if they are unknown
 */
record ProgramPosition(
    @Nullable MpiCall call, String pause, boolean busy, List<StackFrame> frames, long checksum) {
  private static final Pattern MPI =
      Pattern.compile(
          "lib(p?mpi(ch)?(fort|cxx)?|open-(pal|rte)|pmix?2?|prrte|uc[cmpst]|fabric|psm\\w*|hcoll"
              + "|ibverbs|rdmacm|mlx\\d|efa|cxi|event|hwloc|\\w+-fi|weft-shim)[._-].*|mca_.*");
  private static final Pattern SYSTEM =
      Pattern.compile(
          "(lib(c|pthread|rt|dl|numa|gcc_s|stdc\\+\\+|jvm|jli|gomp|i?omp5?)|ld)[.-].*|\\[vdso]|");

  /** Spins while it waits for other threads or for a GPU. */
  private static final Pattern RUNTIME = Pattern.compile("lib(gomp|i?omp5?|cuda|hsa-\\w+)[.-].*");

  private static final Pattern PAUSE =
      Pattern.compile(".*(sleep|select|poll|wait|futex|yield|spin_lock|mutex_lock|join|pause).*");
  private static final Pattern COPY =
      Pattern.compile(".*(mem(cpy|move|set)|process_vm_|ompi_op_|MPIR_SUM).*");
  private static final Pattern CLOCK = Pattern.compile("P?MPI_Wti(me|ck)");

  private static final Pattern JAVA_SYSTEM =
      Pattern.compile(
          "(java|jdk|sun|com\\.sun|dev\\.weft\\.(mpi|mpijava|ranks\\.program))\\..*|mpi\\.[A-Z].*");
  private static final Pattern JAVA_API = Pattern.compile("(dev\\.weft\\.)?mpi\\.[A-Z]\\w*");

  /**
   * Empty for a thread of MPI's own, and for a stack that breaks off before the program.
   *
   * @param running whether the kernel had the thread ready to run
   */
  static Optional<ProgramPosition> of(ThreadStack stack, boolean running) {
    return stack.java() ? inJava(stack.frames(), running) : inNativeCode(stack, running);
  }

  /** The place in the program. The name of a call is left out, since it may be a guess. */
  List<Object> site() {
    return List.of(call != null, frames);
  }

  boolean isIn(MpiCall.Kind kind) {
    return call != null && call.kind() == kind;
  }

  private static Optional<ProgramPosition> inNativeCode(ThreadStack stack, boolean running) {
    List<StackFrame> all = stack.frames();
    int entry =
        IntStream.range(0, all.size())
            .filter(i -> callAt(all.get(i)).isPresent() || isMpis(all.get(i)))
            .max()
            .orElse(-1);
    List<StackFrame> outer = all.subList(entry + 1, all.size());
    // Code that was compiled at run time lies in no file, and hides its callers.
    boolean generated = entry < 0 && !all.isEmpty() && all.getFirst().module().isEmpty();
    List<StackFrame> own =
        generated ? all.subList(0, 1) : outer.stream().filter(ProgramPosition::isPrograms).toList();
    if (own.isEmpty() && (entry < 0 || !MpiCall.isPublic(all.get(entry).function()))) {
      return Optional.empty();
    }
    List<StackFrame> shown = stack.script().isEmpty() ? own : stack.script();
    List<StackFrame> inner = all.subList(0, entry + 1);
    if (inner.isEmpty() || inner.stream().anyMatch(it -> CLOCK.matcher(it.function()).matches())) {
      String pause = pause(all, running);
      return Optional.of(
          new ProgramPosition(
              null, pause, pause.isEmpty(), shown, stack.checksum().applyAsLong(0)));
    }
    MpiCall call =
        callAt(all.get(entry))
            .or(
                () ->
                    outer.stream()
                        .flatMap(it -> MpiCall.ofMpi4py(it.function()).stream())
                        .findFirst())
            .or(() -> inner.reversed().stream().flatMap(it -> callAt(it).stream()).findFirst())
            .orElse(MpiCall.UNNAMED);
    // MPI calls back into the program for its own operations. One that is linked in cannot be told.
    boolean busy =
        COPY.matcher(all.getFirst().function()).matches()
            || (isMpis(all.get(entry))
                && inner.stream()
                    .anyMatch(
                        it -> own.stream().anyMatch(one -> one.module().equals(it.module()))));
    long checksum = outer.isEmpty() ? 0 : stack.checksum().applyAsLong(entry + 1);
    return Optional.of(new ProgramPosition(call, "", busy, shown, checksum));
  }

  private static String pause(List<StackFrame> all, boolean running) {
    if (RUNTIME.matcher(all.getFirst().module()).matches()) {
      return all.getFirst().module();
    }
    List<String> system =
        all.stream()
            .takeWhile(frame -> !isPrograms(frame))
            .map(frame -> frame.function().replaceFirst("^_*(GI_+)?(libc_)?", ""))
            .filter(name -> !name.isEmpty())
            .toList();
    boolean waits = !running || system.stream().anyMatch(PAUSE.asMatchPredicate());
    return !waits ? "" : system.isEmpty() ? "the kernel" : system.getLast();
  }

  private static Optional<MpiCall> callAt(StackFrame frame) {
    return isMpis(frame)
        ? MpiCall.ofEntry(frame.function())
        : MpiCall.ofSymbol(frame.function()).filter(_ -> frame.function().matches("(?i)p?mpi_.*"));
  }

  private static boolean isMpis(StackFrame frame) {
    return MPI.matcher(frame.module()).matches();
  }

  private static boolean isPrograms(StackFrame frame) {
    return !SYSTEM.matcher(frame.module()).matches() && !frame.function().equals("_start");
  }

  private static Optional<ProgramPosition> inJava(List<StackFrame> all, boolean running) {
    List<StackFrame> own =
        all.stream().filter(it -> !JAVA_SYSTEM.matcher(it.module()).matches()).toList();
    if (own.isEmpty()) {
      return Optional.empty();
    }
    List<StackFrame> inner = all.subList(0, all.indexOf(own.getFirst()));
    Optional<MpiCall> call =
        inner.reversed().stream()
            .filter(frame -> JAVA_API.matcher(frame.module()).matches())
            .flatMap(frame -> javaCall(frame, inner))
            .findFirst();
    if (call.isPresent()) {
      return Optional.of(new ProgramPosition(call.get(), "", false, own, 0));
    }
    boolean waits =
        !running || inner.stream().limit(1).anyMatch(it -> PAUSE.matcher(it.function()).matches());
    String pause = !waits ? "" : inner.isEmpty() ? "the JVM" : inner.getLast().function();
    return Optional.of(new ProgramPosition(null, pause, !waits, own, 0));
  }

  /** {@code Mpi.run} holds both ends of MPI's life. */
  private static Stream<MpiCall> javaCall(StackFrame frame, List<StackFrame> inner) {
    boolean ending = inner.stream().anyMatch(it -> it.function().equals("finalizeMpi"));
    String method = frame.function();
    Stream<String> names =
        switch (frame.module().substring(frame.module().lastIndexOf('.') + 1)) {
          case "Mpi" -> Stream.of(ending ? "finalize" : method.equals("run") ? "init" : method);
          case "Window", "Win" -> Stream.of("win" + method.replace("close", "free"), method);
          case "MpiFile", "File" -> Stream.of("file" + method);
          default -> Stream.of(method);
        };
    return names.flatMap(name -> MpiCall.ofMethod(name).stream());
  }
}
