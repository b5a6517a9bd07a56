package dev.weft.cluster.site;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.ChildOutput;
import dev.weft.cluster.process.SearchPath;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.stack.InstalledLauncher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A launcher on this host, and the tools that lie beside it. */
final class LiveLauncher implements InstalledLauncher {
  private final Path path;
  private final Map<String, String> environment;
  private final ChildOutput version;

  LiveLauncher(Path path, Map<String, String> inherited) {
    this.path = path;
    this.environment = new HashMap<>(inherited);
    environment.putAll(ownFolderFirst(path, inherited));
    version = run(List.of(path.toString(), "--version"));
  }

  /** A launcher may look its own helpers up on the PATH, and must not find another MPI's. */
  static Map<String, String> ownFolderFirst(Path launcher, Map<String, String> environment) {
    boolean first =
        SearchPath.of(environment)
            .find(String.valueOf(launcher.getFileName()))
            .filter(found -> found.normalize().equals(launcher))
            .isPresent();
    return first
        ? Map.of()
        : Map.of("PATH", launcher.getParent() + ":" + environment.getOrDefault("PATH", "/usr/bin"));
  }

  @Override
  public Path path() {
    return path;
  }

  @Override
  public Path linkedInto(Path folder) {
    try {
      Path link = path;
      while (!Files.isSameFile(link.resolveSibling(""), folder)) {
        link = link.resolveSibling("").toRealPath().resolve(Files.readSymbolicLink(link));
      }
      return link.equals(path) ? path : folder.resolve(link.getFileName());
    } catch (IOException leadsElsewhere) {
      return path;
    }
  }

  @Override
  public String banner() {
    return version.out() + version.err();
  }

  /** What {@code --version} did, for a launcher that no stack knows. */
  String answer() {
    String line = banner().strip().lines().findFirst().orElse("");
    return version.ending().succeeded()
        ? "printed '" + line + "'"
        : version.ending().describe() + (line.isEmpty() ? "" : ": " + line);
  }

  @Override
  public Optional<String> ask(List<String> tool) {
    return tools()
        .find(tool.getFirst())
        .map(file -> run(Stream.concat(Stream.of(file.toString()), tool.stream().skip(1)).toList()))
        .filter(output -> output.ending().succeeded())
        .map(ChildOutput::out);
  }

  @Override
  public Map<String, String> environment() {
    return environment;
  }

  SearchPath tools() {
    List<Path> folders = new ArrayList<>(List.of(path.resolveSibling("")));
    try {
      folders.add(path.toRealPath().resolveSibling(""));
    } catch (IOException _) {
      // It has just run, so this is a race with its removal; the other folders remain.
    }
    folders.addAll(SearchPath.of(environment).folders());
    return new SearchPath(folders.stream().distinct().toList());
  }

  private ChildOutput run(List<String> words) {
    return Child.capture(new Command(words, environment), ChildLimits.TOOL);
  }
}
