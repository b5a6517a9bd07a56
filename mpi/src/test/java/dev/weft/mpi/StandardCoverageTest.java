package dev.weft.mpi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.lab.Lab;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the standard's functions against the API, and the page that lists the differences. */
class StandardCoverageTest {
  private static final List<Class<?>> COMMUNICATORS =
      List.of(CartesianCommunicator.class, Intercommunicator.class);

  /** The classes that have the functions of each prefix. */
  private static final Map<String, List<Class<?>>> HOMES =
      Map.of(
          "Comm_",
          COMMUNICATORS,
          "Cart_",
          COMMUNICATORS,
          "Intercomm_",
          COMMUNICATORS,
          "File_",
          List.of(MpiFile.class),
          "Group_",
          List.of(Group.class),
          "Request_",
          List.of(Request.class),
          "Status_",
          List.of(Status.class),
          "Type_",
          List.of(Datatype.class),
          "Win_",
          List.of(Window.class),
          "",
          List.of(
              CartesianCommunicator.class,
              Mpi.class,
              Message.class,
              PersistentRequest.class,
              Status.class,
              MpiBuffer.class,
              Op.class,
              Window.class));

  private final List<String> functions =
      lines("mpi/src/test/resources/standard-functions.txt")
          .filter(line -> !line.startsWith("#"))
          .flatMap(line -> Stream.of(line.split(" ")))
          .toList();
  private final List<String> rows =
      lines("docs/mpi-functions.md").filter(line -> line.startsWith("| `")).toList();
  private final List<String> listed =
      rows.stream()
          .flatMap(row -> found("`([\\w*]+)`", row.substring(0, row.indexOf('|', 1))))
          .filter(name -> !name.equals("MPI_T"))
          .map(name -> name.replace("*", ".*"))
          .toList();

  StandardCoverageTest() throws IOException {}

  @Test
  void eachFunctionIsAMethodOrOnThePageButNotBoth() {
    assertThat(functions).hasSizeGreaterThan(400);
    assertThat(
            functions.stream()
                .filter(name -> isMethod(name) == listed.stream().anyMatch(name::matches)))
        .isEmpty();
  }

  @Test
  void thePageNamesOnlyWhatExists() throws ClassNotFoundException {
    assertThat(listed)
        .isNotEmpty()
        .allMatch(pattern -> functions.stream().anyMatch(name -> name.matches(pattern)));
    List<String> references =
        rows.stream().flatMap(row -> found("`([A-Z]\\w+\\.\\w+)`", row)).toList();
    assertThat(references).isNotEmpty();
    for (String reference : references) {
      Class<?> type =
          Class.forName("dev.weft.mpi." + reference.substring(0, reference.indexOf('.')));
      assertThat(
              Stream.of(type.getMethods())
                  .map(method -> type.getSimpleName() + "." + method.getName()))
          .contains(reference);
    }
  }

  private static boolean isMethod(String function) {
    // The grid inherits rank(), which is MPI_Comm_rank.
    return !function.equals("Cart_rank")
        && HOMES.keySet().stream()
            .filter(function::startsWith)
            .anyMatch(
                prefix -> {
                  String name =
                      function
                          .substring(prefix.length())
                          .replaceFirst("(?i)^get_(?!accumulate)", "");
                  String key =
                      (prefix.equals("Type_") ? name.replace("create_", "") : name)
                          .replace("_", "");
                  return HOMES.get(prefix).stream()
                      .flatMap(type -> Stream.of(type.getMethods()))
                      .filter(method -> method.getDeclaringClass() != Object.class)
                      .map(Method::getName)
                      .anyMatch(
                          method ->
                              method.toLowerCase(Locale.ROOT).equals(key.toLowerCase(Locale.ROOT)));
                });
  }

  private static Stream<String> found(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .map((MatchResult match) -> match.group(1));
  }

  private static Stream<String> lines(String file) throws IOException {
    return Files.readAllLines(Lab.CHECKOUT.resolve(Path.of(file))).stream();
  }
}
