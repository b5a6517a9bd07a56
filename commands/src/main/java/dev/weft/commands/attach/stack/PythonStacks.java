package dev.weft.commands.attach.stack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The Python frames of a process, which {@code py-spy} reads without stopping it. */
final class PythonStacks {
  private static final ObjectMapper JSON = new ObjectMapper();

  private PythonStacks() {}

  /** By the kernel's number of each thread. */
  static Map<Integer, List<StackFrame>> read(Path pySpy, int pid) {
    String dump =
        Unwinder.output(
            List.of(pySpy.toString(), "dump", "--nonblocking", "--json", "--pid=" + pid));
    Map<Integer, List<StackFrame>> threads = new HashMap<>();
    try {
      for (JsonNode thread : JSON.readTree(dump)) {
        // Python before 3.11 does not know those numbers, and its main thread comes last.
        threads.put(
            thread.path("os_thread_id").asInt(pid),
            thread.path("frames").valueStream().map(PythonStacks::frame).toList());
      }
      return threads;
    } catch (IOException _) {
      return Map.of();
    }
  }

  private static StackFrame frame(JsonNode frame) {
    return new StackFrame(
        frame.path("name").asText(),
        "",
        frame.path("filename").asText(),
        0,
        frame.path("line").asInt());
  }
}
