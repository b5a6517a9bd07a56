package dev.weft.cluster.inventory;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildExit;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.ChildOutput;
import dev.weft.cluster.process.SearchPath;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.host.ToolFailure;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.diagnose.tools.ToolOutput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks the tools that exist. One that is broken or hangs becomes a fact like any other. */
final class Tools {
  /** What the readers can use beyond what a stack's model needs: versions and priorities. */
  private static final Map<String, String> FULLER_ANSWER =
      Map.of("ucx_info", "-v", "ompi_info", "--all");

  private static final int LONGEST_COMPLAINT = 300;

  private final SearchPath path;
  private final Map<String, String> environment;
  private final ChildLimits limits;
  private final @Nullable Path prefix;

  /** The prefix is that of the MPI under test, if there is one. */
  Tools(
      SearchPath path, @Nullable Path prefix, Map<String, String> environment, ChildLimits limits) {
    this.prefix = prefix;
    this.path = path;
    this.environment = environment;
    this.limits = limits;
  }

  /** Runs them side by side, so that several that hang cost the time of one. */
  List<HostFact> ask(List<List<String>> commands) {
    List<CompletableFuture<List<HostFact>>> answers = new ArrayList<>();
    for (List<String> command : commands) {
      path.find(command.getFirst())
          .ifPresent(
              program ->
                  answers.add(
                      CompletableFuture.supplyAsync(
                          () -> ask(program, command), Thread::startVirtualThread)));
    }
    Map<Object, HostFact> facts = new LinkedHashMap<>();
    for (CompletableFuture<List<HostFact>> answer : answers) {
      // A tool that is asked two things fails once.
      answer
          .join()
          .forEach(
              fact ->
                  facts.putIfAbsent(
                      fact instanceof ToolFailure failure ? failure.tool() : fact, fact));
    }
    return List.copyOf(facts.values());
  }

  private List<HostFact> ask(Path program, List<String> command) {
    String tool = command.getFirst();
    List<String> words = new ArrayList<>(command);
    words.set(0, program.toString());
    Optional.ofNullable(FULLER_ANSWER.get(tool))
        .filter(flag -> !words.contains(flag))
        .ifPresent(words::add);
    String source = String.join(" ", words);
    ChildOutput output = Child.capture(new Command(unfiltered(words), environmentOf(tool)), limits);

    List<HostFact> facts = ToolOutput.aboutHost(source, output.out() + output.err());
    // Half a list would pass for a whole one. But ibv_devinfo also fails when it finds nothing.
    boolean foundNone =
        facts.stream()
            .anyMatch(fact -> fact instanceof VerbsDevices verbs && verbs.devices().isEmpty());
    if (foundNone || (output.ending().succeeded() && !facts.isEmpty())) {
      return facts;
    }
    return List.of(
        new ToolFailure(
            tool,
            output.ending() instanceof ChildExit.TimedOut,
            Evidence.of(source, complaint(output))));
  }

  /**
   * A tool is to show what the host has. What the settings leave of that is the model's subject.
   */
  private List<String> unfiltered(List<String> words) {
    List<String> unset =
        environment.keySet().stream()
            .filter(
                name ->
                    name.matches("FI_PROVIDER|FI_\\w+_(IFACE|DEVICE_NAME)")
                        || (name.startsWith("OMPI_") && MpiStacks.bearsOnTransport(name)))
            .flatMap(name -> Stream.of("-u", name))
            .toList();
    return unset.isEmpty()
        ? words
        : Stream.of(List.of("/usr/bin/env"), unset, words).flatMap(List::stream).toList();
  }

  /** An MPI often brings its own libfabric but no fi_info, and any fi_info can load that one. */
  private Map<String, String> environmentOf(String tool) {
    if (prefix == null
        || !tool.equals("fi_info")
        || !Files.exists(prefix.resolve("lib/libfabric.so.1"))) {
      return environment;
    }
    Map<String, String> variables = new HashMap<>(environment);
    variables.merge(
        "LD_LIBRARY_PATH", prefix.resolve("lib").toString(), (others, own) -> own + ":" + others);
    return variables;
  }

  private static String complaint(ChildOutput output) {
    String ending =
        output.ending().succeeded()
            ? "printed nothing that weft can read"
            : output.ending().describe();
    String said = output.err().strip().lines().findFirst().orElse("").replaceAll("\\p{Cc}", " ");
    return said.isEmpty()
        ? ending
        : ending + ": " + said.substring(0, Math.min(said.length(), LONGEST_COMPLAINT));
  }
}
