package dev.weft.commands.attach.stack;

import dev.weft.commands.attach.stack.Unwinder.Found;
import dev.weft.commands.shared.usage.OwnProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The native stacks of one process: copied from its threads, and unwound when those run again. */
final class NativeStacks {
  final Unwinder unwinder;
  private final OwnProcess process;

  /** The function of MPI that was called, by the address that it returns to. */
  private final Map<Long, String> entries = new HashMap<>();

  NativeStacks(OwnProcess process, Unwinder unwinder) {
    this.process = process;
    this.unwinder = unwinder;
  }

  List<ThreadStack> take(Collection<Integer> threads) {
    List<MemoryMapping> mappings = MemoryMapping.of(process.folder());
    try (ProcessMemory memory = new ProcessMemory(process.folder().resolve("mem"))) {
      List<ThreadImage> images = new ArrayList<>();
      threads.forEach(thread -> ThreadImage.take(thread, memory, mappings).ifPresent(images::add));
      Binaries binaries = new Binaries(process.folder(), memory, mappings, images);
      Map<Integer, List<Found>> unwound = unwind(images, binaries);
      List<ThreadStack> stacks = new ArrayList<>();
      for (ThreadImage image : images) {
        List<Found> found = unwound.getOrDefault(image.thread, List.of());
        stacks.add(
            new ThreadStack(
                image.thread,
                image.thread == process.pid(),
                false,
                frames(found, image, binaries, memory),
                List.of(),
                frame ->
                    frame == 0
                        ? image.checksum()
                        : image.checksum(found.get(frame).address(), found.getLast().address())));
      }
      return stacks;
    } catch (IOException _) {
      return List.of();
    }
  }

  private Map<Integer, List<Found>> unwind(List<ThreadImage> images, Binaries binaries)
      throws IOException {
    if (images.isEmpty()) {
      return Map.of();
    }
    try (CoreFile core = new CoreFile()) {
      core.write(process.pid(), images, binaries.all());
      return unwinder.unwind(core.path(), binaries.all());
    }
  }

  private List<StackFrame> frames(
      List<Found> found, ThreadImage image, Binaries binaries, ProcessMemory memory)
      throws IOException {
    List<StackFrame> frames = new ArrayList<>();
    for (Found one : found) {
      StackFrame frame = binaries.frame(one.address(), one.function(), frames.isEmpty());
      if (!frames.isEmpty() && hasLostItsName(frames.getLast(), frame)) {
        String entry = entryBefore(one.address(), image, binaries, memory);
        if (!entry.isEmpty()) {
          frames.add(frames.removeLast().named(entry));
        }
      }
      frames.add(frame);
    }
    return frames;
  }

  private static boolean hasLostItsName(StackFrame called, StackFrame caller) {
    return called.module().startsWith("libmpi")
        && !called.module().equals(caller.module())
        && !called.function().matches("(?i)p?mpi_.*");
  }

  /** The unwinder names it, when it is shown a thread that stands at its first instruction. */
  private String entryBefore(
      long returnAddress, ThreadImage image, Binaries binaries, ProcessMemory memory)
      throws IOException {
    OptionalLong target = CallTarget.before(returnAddress, memory);
    if (target.isPresent() && !entries.containsKey(returnAddress)) {
      binaries.include(target.getAsLong());
      unwind(List.of(image.at(target.getAsLong())), binaries)
          .getOrDefault(image.thread, List.of())
          .stream()
          .findFirst()
          .ifPresent(first -> entries.put(returnAddress, first.function()));
    }
    return entries.getOrDefault(returnAddress, "");
  }
}
