package dev.weft.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.lab.Lab;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What docs/architecture.md says of modules and packages holds for the code. */
class ArchitectureTest {
  record Row(String module, List<String> needs) {}

  /** The uses that close the cycles which docs/architecture.md admits. Do not add to them. */
  private static final Pattern ADMITTED =
      Pattern.compile(
          "dev\\.weft\\.mpi\\.\\S+ -> dev\\.weft\\.mpi"
              + "|dev\\.weft\\.mpi\\.memory -> dev\\.weft\\.mpi\\.engine");

  /** For each package that {@code cli} is built from, the packages of ours that its classes use. */
  private static final Map<String, Set<String>> USES = new TreeMap<>();

  @BeforeAll
  static void readTheCompiledClasses() throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("-verbose:package", "-e", "(dev\\.weft|mpi)\\b.*"));
    for (String module : withThoseItNeeds("cli").distinct().toList()) {
      // Without module-info.class, for which jdeps would want every library.
      try (Stream<Path> entries = Files.list(Lab.CHECKOUT.resolve(module + "/target/classes"))) {
        entries.filter(Files::isDirectory).forEach(folder -> arguments.add(folder.toString()));
      }
    }
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    int status =
        ToolProvider.findFirst("jdeps")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertThat(status).as("%s", listing).isZero();
    Pattern.compile("(?m)^ +(\\S+) +-> (\\S+)")
        .matcher(listing.toString())
        .results()
        .forEach(use -> USES.computeIfAbsent(use.group(1), _ -> new TreeSet<>()).add(use.group(2)));
    assertThat(USES.get("dev.weft.diagnose.facts")).contains("dev.weft.diagnose.report");
  }

  private static Stream<String> withThoseItNeeds(String module) {
    return Stream.concat(
        Stream.of(module),
        rows()
            .filter(row -> row.module.equals(module))
            .flatMap(row -> row.needs.stream())
            .flatMap(ArchitectureTest::withThoseItNeeds));
  }

  @Test
  void noPackageDependsOnItself() {
    Set<String> visited = new HashSet<>();
    USES.keySet().forEach(start -> follow(List.of(start), visited));
  }

  private static void follow(List<String> path, Set<String> visited) {
    String from = path.getLast();
    if (visited.add(from)) {
      for (String to : USES.getOrDefault(from, Set.of())) {
        if (!ADMITTED.matcher(from + " -> " + to).matches()) {
          assertThat(path).as("%s uses %s, which closes a cycle", from, to).doesNotContain(to);
          follow(Stream.concat(path.stream(), Stream.of(to)).toList(), visited);
        }
      }
    }
  }

  @Test
  void generalCodeReachesAnMpiOnlyThroughTheRegistry() {
    Set<String> mpis =
        MpiStacks.all().stream()
            .map(stack -> stack.getClass().getPackageName())
            .collect(Collectors.toSet());
    assertThat(
            USES.keySet().stream()
                .filter(
                    user -> !mpis.contains(user) && !Collections.disjoint(USES.get(user), mpis)))
        .containsExactlyInAnyOrder(
            MpiStacks.class.getPackageName(), Snapshot.class.getPackageName());
  }

  @Test
  void noTwoClassesShareAName() throws IOException {
    List<String> names = new ArrayList<>();
    for (Row row : rows().toList()) {
      // The package mpi of mpijava has the names that its users' programs expect.
      Path sources = Lab.CHECKOUT.resolve(row.module + "/src/main/java/dev");
      if (Files.exists(sources)) {
        try (Stream<Path> files = Files.walk(sources)) {
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.matches("\\w+\\.java"))
              .forEach(names::add);
        }
      }
    }
    assertThat(names).contains("Communicator.java").doesNotHaveDuplicates();
  }

  /** The JVM says nothing of a directive whose method has been renamed. */
  @Test
  void theCompilerDirectivesNameMethodsThatExist() throws ClassNotFoundException {
    List<MatchResult> directives =
        Pattern.compile("(?m)^\\w+ ([\\w/]+)\\.(\\S+)")
            .matcher(text("cli/src/main/dist/lib/weft-mpi.jit"))
            .results()
            .toList();
    assertThat(directives).isNotEmpty();
    for (MatchResult directive : directives) {
      Class<?> type =
          Class.forName(directive.group(1).replace('/', '.'), false, getClass().getClassLoader());
      assertThat(type.getDeclaredMethods())
          .as(directive.group())
          .anyMatch(method -> method.getName().matches(directive.group(2).replace("*", ".*")));
    }
  }

  static Stream<Row> rows() {
    return Pattern.compile("(?m)^\\| `(\\w+)` \\|.*\\|(.*)\\|$")
        .matcher(text("docs/architecture.md"))
        .results()
        .map(row -> new Row(row.group(1), all("`(\\w+)`", row.group(2))))
        .filter(row -> Files.exists(Lab.CHECKOUT.resolve(row.module + "/pom.xml")));
  }

  @Test
  void theTableHasEveryModule() {
    assertThat(rows().map(Row::module))
        .containsExactlyInAnyOrderElementsOf(all("<module>(\\w+)<", text("pom.xml")));
  }

  @ParameterizedTest
  @MethodSource("rows")
  void aModuleNeedsWhatTheTableSays(Row row) {
    String shipped = ">weft-(\\w+)</artifactId>\\s*<version>[^<]*</version>\\s*</dependency>";
    assertThat(all(shipped, text(row.module + "/pom.xml")))
        .containsExactlyInAnyOrderElementsOf(row.needs);
    if (!row.module.equals("lab")) {
      String descriptor = text(row.module + "/src/main/java/module-info.java");
      assertThat(all("requires (?:transitive )?dev\\.weft\\.(\\w+);", descriptor))
          .containsExactlyInAnyOrderElementsOf(row.needs);
    }
  }

  @Test
  void theLibraryExportsOnePackage() {
    assertThat(all("exports ([\\w.]+);", text("mpi/src/main/java/module-info.java")))
        .containsExactly("dev.weft.mpi");
  }

  @ParameterizedTest
  @CsvSource({"diagnose", "ranks", "commands", "cli"})
  void noProcessIsStartedPastTheGuardsOfCluster(String module) throws IOException {
    try (Stream<Path> files = Files.walk(Lab.CHECKOUT.resolve(module + "/src/main/java"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .noneMatch(file -> Shown.text(file).matches("(?s).*(ProcessBuilder|\\.exec\\().*"));
    }
  }

  private static String text(String file) {
    return Shown.text(Lab.CHECKOUT.resolve(file));
  }

  private static List<String> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }
}
