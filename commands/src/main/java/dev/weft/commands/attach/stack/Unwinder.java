package dev.weft.commands.attach.stack;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.SearchPath;
import dev.weft.commands.attach.stack.Binaries.Binary;
import dev.weft.diagnose.launch.Command;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The host's tool that finds the native frames in a core file. It never sees the process. */
record Unwinder(Path program) {
  private static final ChildLimits LIMITS = new ChildLimits(Duration.ofSeconds(15), 8 << 20);
  private static final String MOST_FRAMES = "256";
  private static final Pattern THREAD = Pattern.compile("(?:TID |Thread .*\\bLWP )(\\d+)\\D.*");
  private static final Pattern FRAME =
      Pattern.compile("#\\d+ +0x(\\p{XDigit}{1,16})(?: in)? ?(?:\\?\\?)?([^(@]*).*");

  /** A frame as the tool prints it. The name is empty if the binary has none. */
  record Found(long address, String function) {}

  /** eu-stack is the quicker by far. */
  static Optional<Unwinder> on(SearchPath path) {
    return Stream.of("eu-stack", "gdb")
        .flatMap(name -> path.find(name).stream())
        .map(Unwinder::new)
        .findFirst();
  }

  String name() {
    return String.valueOf(program.getFileName());
  }

  /** By thread. */
  Map<Integer, List<Found>> unwind(Path core, Collection<Binary> binaries) {
    List<String> words =
        name().equals("gdb")
            ? gdb(core, binaries)
            : List.of(program.toString(), "-n", MOST_FRAMES, "--core=" + core);
    Map<Integer, List<Found>> threads = new HashMap<>();
    List<Found> frames = new ArrayList<>();
    for (String line : output(words).lines().toList()) {
      Matcher thread = THREAD.matcher(line);
      Matcher frame = FRAME.matcher(line);
      if (thread.matches()) {
        frames = new ArrayList<>();
        threads.put(Integer.valueOf(thread.group(1)), frames);
      } else if (frame.matches()) {
        long address = Long.parseUnsignedLong(frame.group(1), 16);
        // gdb gives an inlined function a frame at the address of the one around it.
        if (!frames.isEmpty() && frames.getLast().address == address) {
          frames.removeLast();
        }
        frames.add(new Found(address, frame.group(2).strip()));
      }
    }
    return threads;
  }

  /** gdb would find the libraries in the loader's memory, which the core file leaves out. */
  private List<String> gdb(Path core, Collection<Binary> binaries) {
    List<String> commands =
        new ArrayList<>(
            List.of("set auto-load off", "set debug-file-directory", "core-file " + core));
    for (Binary binary : binaries) {
      if (!binary.file().isEmpty()) {
        String file = binary.file().replaceAll("[\"\\\\]", "\\\\$0");
        commands.add("add-symbol-file \"%s\" -o 0x%x".formatted(file, binary.bias()));
      }
    }
    commands.add("set backtrace past-main on");
    commands.add("set print frame-arguments none");
    commands.add("set print frame-info location-and-address");
    commands.add("thread apply all backtrace " + MOST_FRAMES);
    List<String> words = new ArrayList<>(List.of(program.toString(), "-nx", "-batch"));
    commands.forEach(command -> words.addAll(List.of("-ex", command)));
    return words;
  }

  /** Of any of the tools that read stacks. None may ask a server for debug information. */
  static String output(List<String> words) {
    return Child.capture(new Command(words, Map.of("DEBUGINFOD_URLS", "", "LC_ALL", "C")), LIMITS)
        .out();
  }
}
