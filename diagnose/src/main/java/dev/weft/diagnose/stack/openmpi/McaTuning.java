package dev.weft.diagnose.stack.openmpi;

import static java.util.stream.Collectors.toSet;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.VariableScope;
import dev.weft.diagnose.stack.VariableScope.Subject;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.libfabric.LibfabricTuning;
import dev.weft.diagnose.stack.ucx.Ucx;
import dev.weft.diagnose.stack.ucx.UcxTuning;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Open MPI's parameters, for comparing and tuning. */
final class McaTuning implements Tuning {
  private static final List<String> NOT_OB1 = List.of("pml ucx", "pml cm");

  /** Version 5 hands these on to PRRTE and PMIx, and ompi_info no longer lists them. */
  private static final String OF_THE_RUNTIME =
      "(orte|prte|pmix|plm|oob|rmaps|ras|routed|rml|odls|iof|ess|errmgr|grpcomm|schizo|state|rtc"
          + "|filem|hwloc|gds|psec|ptl|pnet|preg)(_.*)?";

  @Override
  public List<VariableScope> scopes() {
    List<VariableScope> scopes = new ArrayList<>();
    scopes.add(scope("pml|pml_ucx_(tls|devices)|pml_\\w+_priority", Subject.CHOICE, "the pml"));
    scopes.add(scope("btl", Subject.CHOICE, "the BTLs", NOT_OB1));
    scopes.add(scope("mtl", Subject.CHOICE, "pml cm", List.of("pml ob1", "pml ucx")));
    scopes.add(scope("btl_tcp_.*", Subject.NETWORK, "btl tcp", notOb1Or("btl openib", "btl uct")));
    scopes.add(scope("btl_openib_.*", Subject.NETWORK, "btl openib", notOb1Or("btl tcp")));
    scopes.add(scope("btl_(vader|sm)_.*", Subject.SHARED_MEMORY, "the shared-memory btl", NOT_OB1));
    scopes.add(scope("pml_ob1_.*", Subject.PROTOCOL, "pml ob1", NOT_OB1));
    scopes.add(scope("mtl_.*", Subject.PROTOCOL, "pml cm", List.of("pml ob1", "pml ucx")));
    scopes.add(scope("coll(_.*)?", Subject.COLLECTIVES, "the collectives"));
    scopes.addAll(UcxTuning.scopes(List.of("pml ob1", "pml cm")));
    scopes.addAll(LibfabricTuning.scopes(List.of("pml ucx", "btl tcp", "btl openib")));
    return scopes;
  }

  private static VariableScope scope(String parameters, Subject subject, String owner) {
    return scope(parameters, subject, owner, List.of());
  }

  private static VariableScope scope(
      String parameters, Subject subject, String owner, List<String> rivals) {
    return new VariableScope(Mca.PREFIX + "(" + parameters + ")", subject, owner, rivals);
  }

  private static List<String> notOb1Or(String... btls) {
    return Stream.concat(NOT_OB1.stream(), Stream.of(btls)).toList();
  }

  @Override
  public List<String> unknown(List<String> names, JobSetup setup, Reference reference) {
    List<String> own =
        names.stream()
            .filter(name -> name.startsWith(Mca.PREFIX))
            .filter(name -> setup.is("<5") || !name.matches(Mca.PREFIX + OF_THE_RUNTIME))
            .toList();
    Set<String> known = own.isEmpty() ? Set.of() : listed(reference);
    return own.stream().filter(name -> !known.isEmpty() && !known.contains(name)).toList();
  }

  @Override
  public String variable(String name, Reference reference) {
    boolean bare = name.matches("[a-z]\\w*") && listed(reference).contains(Mca.PREFIX + name);
    return bare ? Mca.PREFIX + name : name;
  }

  /** From lines such as {@code mca:btl:tcp:param:btl_tcp_links:value:1}. */
  private static Set<String> listed(Reference reference) {
    return reference.ask(List.of("ompi_info", "--all", "--parsable")).stream()
        .flatMap(String::lines)
        .map(line -> line.split(":", 6))
        .filter(parts -> parts.length == 6 && parts[3].equals("param"))
        .map(parts -> Mca.PREFIX + parts[4])
        .collect(toSet());
  }

  /** pml ucx keeps to adapters that it was made for, unless it is told otherwise. */
  @Override
  public List<Remedy> paths(JobSetup setup) {
    Mca mca = new Mca(setup);
    if (!mca.mayHave("pml", "ucx")) {
      return List.of();
    }
    Map<String, String> ucx = new LinkedHashMap<>(Map.of(Mca.PREFIX + "pml", "ucx"));
    if (new PmlUcx(mca).exists()) {
      ucx.put(Mca.PREFIX + PmlUcx.TRANSPORTS[0], "any");
      ucx.put(Mca.PREFIX + PmlUcx.DRIVERS[0], "any");
    }
    Stream<Via> ways =
        setup.oneNode()
            ? Stream.of(new Via(Medium.SHM, null))
            : setup.outwardInterfaces().stream()
                .filter(_ -> setup.activePorts().isEmpty())
                .map(link -> new Via(Medium.TCP, link.name()));
    return ways.map(
            via -> new Remedy("Send through UCX.", via, Tunable.both(ucx, Ucx.steer(via, setup))))
        .toList();
  }

  @Override
  public List<Tunable> tunables(JobSetup setup, Route route) {
    return new McaTunables(new Mca(setup), route).all();
  }

  @Override
  public Optional<ParameterFile> parameterFile(Map<String, String> variables, JobSetup setup) {
    List<String> lines = new ArrayList<>();
    List<String> others = new ArrayList<>();
    Forwarding.withoutLists(variables)
        .forEach(
            (name, value) -> {
              if (name.startsWith(Mca.PREFIX)) {
                lines.add(name.substring(Mca.PREFIX.length()) + " = " + value);
              } else {
                others.add(name + "=" + value);
              }
            });
    if (others.stream().anyMatch(assignment -> assignment.matches("(?s).*[;\\s].*"))) {
      // As in tcp;ofi_rxm. Open MPI splits a file's variables there.
      return Optional.empty();
    }
    lines.addAll(new Forwarding(setup).linesFor(others));
    return Optional.of(
            new ParameterFile("~/.openmpi/mca-params.conf", String.join("\n", lines) + "\n"))
        .filter(_ -> !lines.isEmpty());
  }
}
