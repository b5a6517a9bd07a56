import dev.weft.mpi.record.BadArgument;
import dev.weft.mpi.record.BasicType;
import dev.weft.mpi.record.FaultKind;
import dev.weft.mpi.record.MpiFunction;
import dev.weft.mpi.record.RecordLayout;
import dev.weft.mpi.record.Reduction;

/** Writes the C side of the record's layout and of the table of functions into a folder. */
void main(String[] arguments) throws IOException {
  List<MpiFunction> functions = MpiFunction.all();
  Path folder = Path.of(arguments[0]);
  Files.writeString(folder.resolve("layout.h"), layout());
  Files.writeString(folder.resolve("functions.h"), declarations(functions));
  Files.writeString(folder.resolve("functions.inc"), lines(functions, this::row));
  Files.writeString(folder.resolve("symbols.inc"), lines(functions, this::symbols));
  Files.writeString(folder.resolve("optional.inc"), lines(functions, this::optional));
  Files.writeString(folder.resolve("types.inc"), lines(List.of(BasicType.values()), BasicType::inC));
  Files.writeString(folder.resolve("ops.inc"), lines(List.of(Reduction.values()), Reduction::inC));
}

String layout() {
  return """
  #pragma once
  #include <stddef.h>
  #include <stdint.h>
  #define RECORD_MAGIC %#x
  enum { RECORD_VERSION = %d, ANY = %d };
  enum phase { %s };
  enum wait_state { %s };
  enum basic { %s, BASICS };
  enum reduction { %s, REDUCTIONS };
  enum fault_kind { %s };
  enum bad_argument { %s };
  %s"""
      .formatted(
          RecordLayout.MAGIC,
          RecordLayout.VERSION,
          RecordLayout.ANY,
          commas(Stream.of(RecordLayout.Phase.values())),
          commas(Stream.of(RecordLayout.WaitState.values())),
          commas(Stream.of(BasicType.values()).map(one -> "BASIC_" + one)),
          commas(Stream.of(Reduction.values()).map(one -> "OP_" + one)),
          commas(Stream.of(FaultKind.values())),
          commas(Stream.of(BadArgument.values()).map(one -> "BAD_" + one)),
          lines(RecordLayout.structs(), struct -> struct.inC()));
}

String declarations(List<MpiFunction> functions) {
  Stream<String> roles =
      functions.stream().flatMap(one -> one.arguments().stream()).flatMap(List::stream).distinct();
  return """
  #pragma once
  enum role { %s, ROLES };
  enum { %s, FUNCTIONS };
  """
      .formatted(commas(roles.map(this::role)), commas(functions.stream().map(this::number)));
}

/** A {@code struct function}. */
String row(MpiFunction function) {
  List<String> positions = new ArrayList<>();
  for (int i = 0; i < function.arguments().size(); i++) {
    for (String role : function.arguments().get(i)) {
      positions.add("[%s] = %d".formatted(role(role), i + 1));
    }
  }
  return "{\"%s\", %d, %s, %s, {%s}},"
      .formatted(
          function.name(),
          inFortran(function),
          function.action(),
          function.traits().isEmpty() ? "0" : String.join(" | ", function.traits()),
          positions.isEmpty() ? "0" : commas(positions.stream()));
}

String symbols(MpiFunction function) {
  String name = function.name();
  String fortran = name.toLowerCase(Locale.ROOT);
  List<String> symbols = new ArrayList<>();
  for (String twin : function.large() ? List.of("", "_c") : List.of("")) {
    for (String prefix : List.of("", "P")) {
      symbols.add(
          "IN_C(%s, %s, %d, %d, %b, %b)"
              .formatted(
                  prefix + name + twin,
                  number(function),
                  Math.max(1, function.arguments().size()),
                  inFortran(function),
                  !twin.isEmpty(),
                  !prefix.isEmpty()));
    }
  }
  for (String suffix : List.of("_", "_f08_", "_f08ts_").subList(0, function.large() ? 3 : 2)) {
    symbols.add(
        "IN_FORTRAN(%s, %s, %d)".formatted(fortran + suffix, number(function), inFortran(function)));
  }
  return String.join("\n", symbols);
}

String optional(MpiFunction function) {
  return (function.optional() ? "OPTIONAL(%s) ".formatted(function.name()) : "")
      + (function.large() ? "OPTIONAL(%s_c)".formatted(function.name()) : "");
}

/** Fortran adds the error code, and the length of each string. */
long inFortran(MpiFunction function) {
  List<List<String>> arguments = function.arguments();
  return arguments.size() + 1 + arguments.stream().filter(one -> one.contains("string")).count();
}

String role(String name) {
  return "ARG_" + name.toUpperCase(Locale.ROOT);
}

String number(MpiFunction function) {
  return function.name().replace("MPI_", "NUMBER_");
}

String commas(Stream<?> items) {
  return items.map(Object::toString).collect(Collectors.joining(", "));
}

<T> String lines(List<T> items, Function<T, String> line) {
  return items.stream().map(line).collect(Collectors.joining("\n", "", "\n"));
}
