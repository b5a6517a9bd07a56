package dev.weft.commands.attach.stack;

import dev.weft.cluster.job.Jvm;
import dev.weft.commands.shared.usage.OwnProcess;
import dev.weft.commands.shared.usage.ProcessMeter;
import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A JVM's stacks, as it prints them for {@code jcmd}. */
final class JavaStacks {
  private static final int SIGQUIT = 3;
  private static final Pattern THREAD = Pattern.compile("\"(.*)\" #\\d+ .* nid=(\\w+) .*");
  private static final Pattern FRAME =
      Pattern.compile("\\s+at (\\S+)\\.([^.(]+)\\((?:[^/]*/)?([^:]*)(?::(\\d{1,9}))?\\)");

  private JavaStacks() {}

  /**
   * The JVM's own jcmd, or weft's. It knocks with SIGQUIT, which would end a JVM that does not
   * catch it, and make one that refuses tools print its threads into the job's output.
   */
  static Optional<Path> toolFor(OwnProcess process, List<MemoryMapping> mappings) {
    String caught =
        ProcessMeter.field(KernelFiles.lines(process.folder().resolve("status")), "SigCgt:");
    boolean refuses =
        Stream.concat(process.commandLine().stream(), process.environment().values().stream())
            .anyMatch(text -> text.contains("+DisableAttachMechanism"));
    if (refuses
        || caught.isEmpty()
        || (Long.parseUnsignedLong(caught, 16) >> (SIGQUIT - 1) & 1) == 0) {
      return Optional.empty();
    }
    return mappings.stream()
        .filter(mapping -> mapping.fileName().equals("libjvm.so"))
        .limit(1)
        .flatMap(
            jvm ->
                Stream.of(
                    Path.of(jvm.path()).resolveSibling("../../bin/jcmd"),
                    Jvm.java().resolveSibling("jcmd")))
        .filter(Files::isExecutable)
        .findFirst();
  }

  static List<ThreadStack> read(Path jcmd, int pid) {
    List<String> words = new ArrayList<>(List.of(jcmd.toString()));
    words.addAll(List.of("-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"));
    words.addAll(List.of(Integer.toString(pid), "Thread.print"));
    List<ThreadStack> stacks = new ArrayList<>();
    List<StackFrame> frames = new ArrayList<>();
    for (String line : Unwinder.output(words).lines().toList()) {
      Matcher thread = THREAD.matcher(line);
      Matcher frame = FRAME.matcher(line);
      if (thread.matches()) {
        frames = new ArrayList<>();
        boolean main = thread.group(1).equals("main");
        stacks.add(
            new ThreadStack(
                Integer.decode(thread.group(2)), main, true, frames, List.of(), _ -> 0));
      } else if (frame.matches() && !frame.group(1).contains("$$Lambda")) {
        int number = frame.group(4) == null ? 0 : Integer.parseInt(frame.group(4));
        frames.add(
            new StackFrame(
                frame.group(2), frame.group(1), number == 0 ? "" : frame.group(3), 0, number));
      } else if (line.startsWith("Found ")) {
        // The report of a deadlock between monitors repeats the stacks.
        break;
      }
    }
    return stacks;
  }
}
