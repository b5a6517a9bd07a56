package dev.weft.commands.attach.sample;

import dev.weft.mpi.record.MpiFunction;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An MPI function, by its name in the standard, and what it means to find a thread in it. */
record MpiCall(String name, Kind kind) {
  enum Kind {
    /** Returns only when other ranks have acted. */
    WAITS,
    /** Returns at once, and is called in a loop until they have. */
    POLLS,
    /** Is local, or may take long for reasons of its own, like MPI_Init and files. */
    OTHER
  }

  /** For a thread in MPI's library whose entry is no longer on the stack. */
  static final MpiCall UNNAMED = new MpiCall("MPI", Kind.OTHER);

  /** C's name, Fortran's, and the inner one that is left where a function ends in a jump. */
  private static final Pattern SYMBOL =
      Pattern.compile(
          "(?i)(?:p?mpi|ompi(?:_mpi)?|mpir|internal)_(\\w+?)(?:_c|_impl|_f|_f08(?:ts)?(?:_large)?)?_*");

  private static final Pattern PUBLIC = Pattern.compile("P?(MPIX?_[A-Z][a-z_]+)");

  private static final Pattern MPI4PY =
      Pattern.compile("__pyx_p[wf]_6mpi4py_3MPI_\\w+_\\d+([A-Za-z_]+)");

  /** Programs wait for a flag in a window by calling these in a loop. */
  private static final Pattern POLLS_A_WINDOW =
      Pattern.compile("MPI_(Win_(test|sync|flush|lock|unlock)|Fetch_and_op|Compare_and_swap).*");

  private static final Pattern WAITS_BY_NAME =
      Pattern.compile(
          "MPI_(Finalize|Neighbor_[a-z]+|Intercomm_.*|Comm_create_group|Comm_disconnect"
              + "|Win_(create|allocate|free|fence|start|complete|wait).*)");

  private static final Map<String, MpiCall> BY_KEY = table();

  private static Map<String, MpiCall> table() {
    Map<String, MpiCall> table = new HashMap<>();
    for (MpiFunction function : MpiFunction.all()) {
      table.put(
          key(function.name().substring("MPI_".length())),
          new MpiCall(function.name(), kindOf(function)));
    }
    return table;
  }

  private static Kind kindOf(MpiFunction function) {
    String name = function.name();
    if (function.traits().contains("POLLED")
        || name.startsWith("MPI_Request_get_status")
        || POLLS_A_WINDOW.matcher(name).matches()) {
      return Kind.POLLS;
    }
    boolean blocks =
        List.of("EXCHANGES", "COMPLETES", "GATHERS").contains(function.action())
            && !function.traits().contains("REQUEST")
            && !name.startsWith("MPI_File_");
    return blocks || WAITS_BY_NAME.matcher(name).matches() ? Kind.WAITS : Kind.OTHER;
  }

  /** A program's own {@code mpi_send_halo} is none. */
  static Optional<MpiCall> ofSymbol(String symbol) {
    Matcher name = SYMBOL.matcher(symbol);
    return Optional.ofNullable(name.matches() ? BY_KEY.get(key(name.group(1))) : null);
  }

  /** Of a frame in MPI's library, where any name of the standard's form is a call. */
  static Optional<MpiCall> ofEntry(String symbol) {
    Matcher name = PUBLIC.matcher(symbol);
    return ofSymbol(symbol)
        .or(
            () ->
                Optional.ofNullable(
                    name.matches() ? new MpiCall(name.group(1), Kind.OTHER) : null));
  }

  /** Of the method of mpi4py that has called MPI, where that has its symbols. */
  static Optional<MpiCall> ofMpi4py(String symbol) {
    Matcher method = MPI4PY.matcher(symbol);
    return method.matches() ? ofMethod(method.group(1)) : Optional.empty();
  }

  static boolean isPublic(String symbol) {
    return PUBLIC.matcher(symbol).matches();
  }

  /** Of a method such as {@code awaitAll}, {@code reduceScatter} or {@code split}. */
  static Optional<MpiCall> ofMethod(String method) {
    String key = key(method).replace("await", "wait").replace("waitfor", "wait");
    return Optional.ofNullable(
        BY_KEY.getOrDefault(key, BY_KEY.get("comm" + key.replace("byhost", "type"))));
  }

  private static String key(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }
}
