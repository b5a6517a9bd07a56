package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.VariableScope;
import dev.weft.diagnose.stack.libfabric.LibfabricTuning;
import dev.weft.diagnose.stack.ucx.UcxTuning;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What is worth varying in this version of Open MPI, on one route. */
record McaTunables(Mca mca, Route route) {
  static final String DYNAMIC_RULES = "coll_tuned_use_dynamic_rules";

  /** Each P gives every peer a queue of its own; each S is one that all peers share. */
  private static final String SHARED_QUEUES =
      "S,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64";

  List<Tunable> all() {
    JobSetup setup = mca.setup();
    List<Tunable> tunables = new ArrayList<>(collectives());
    if (setup.uses("pml ucx")) {
      tunables.addAll(UcxTuning.tunables(setup, route));
    } else if (setup.uses("pml cm")) {
      tunables.addAll(LibfabricTuning.tunables(setup));
    } else {
      tunables.addAll(network());
      if (route.medium() == Medium.SHM || (setup.manyNodes() && VariableScope.sharesHosts(setup))) {
        tunables.add(singleCopy());
        tunables.add(
            tunable(
                "shared-memory eager limit",
                "btl_" + mca.sharedMemory() + "_eager_limit",
                "32768"));
      }
    }
    return tunables;
  }

  private List<Tunable> network() {
    return switch (route.medium()) {
      case TCP ->
          List.of(
              tunable("TCP eager limit", "btl_tcp_eager_limit", "16384", "262144"),
              tunable("TCP fragment size", "btl_tcp_max_send_size", "1048576"),
              tunable("TCP connections", "btl_tcp_links", "4"));
      case RDMA ->
          mca.setup().uses("btl openib")
              ? List.of(
                  tunable(
                      "shared receive queue",
                      "btl_openib_receive_queues",
                      SHARED_QUEUES,
                      SHARED_QUEUES.replaceFirst("S", "P")),
                  tunable("openib eager limit", "btl_openib_eager_limit", "4096", "65536"))
              : List.of();
      default -> List.of();
    };
  }

  private Tunable singleCopy() {
    List<String> mechanisms = List.of("cma", "knem", "xpmem");
    if (mca.setup().is(">=5")) {
      List<String> installed = mechanisms.stream().filter(one -> mca.mayHave("smsc", one)).toList();
      Stream<String> each = installed.stream().filter(_ -> installed.size() > 1);
      return tunable(
          "single copy",
          "smsc",
          Stream.concat(Stream.of("^" + String.join(",", mechanisms)), each)
              .toArray(String[]::new));
    }
    // The default is the best that was built in, in the order xpmem, cma, knem.
    String parameter = "btl_vader_single_copy_mechanism";
    String usual =
        mca.setup().find(OmpiParameters.class).flatMap(all -> all.value(parameter)).orElse("");
    List<String> values = new ArrayList<>(usual.equals("none") ? List.of() : List.of("none"));
    if (usual.equals("xpmem") || mca.value(parameter).isPresent()) {
      values.add("cma");
    }
    return tunable("single copy", parameter, values.toArray(String[]::new));
  }

  /** Those of coll tuned, without the ones that take two ranks only or are there for debugging. */
  private List<Tunable> collectives() {
    if (!mca.mayHave("coll", "tuned") || !mca.list("coll").allows("tuned")) {
      return List.of();
    }
    Map<String, String> algorithms = new LinkedHashMap<>();
    boolean four = !mca.setup().is("<4");
    algorithms.put("allreduce", "recursive_doubling ring" + (four ? " rabenseifner" : ""));
    algorithms.put("alltoallv", "basic_linear pairwise");
    algorithms.put("alltoall", "linear pairwise modified_bruck linear_sync");
    algorithms.put("bcast", "binomial pipeline" + (four ? " knomial scatter_allgather" : ""));
    algorithms.put("allgather", "bruck recursive_doubling ring neighbor");
    algorithms.put("reduce", "binomial pipeline" + (four ? " rabenseifner" : ""));
    algorithms.put("barrier", "linear recursive_doubling bruck tree");

    Map<String, String> needs = new LinkedHashMap<>(Map.of(Mca.PREFIX + DYNAMIC_RULES, "1"));
    int tuned = mca.priority("coll", "tuned", 30);
    if (Stream.of("han", "hcoll", "ucc").anyMatch(other -> outranks(other, tuned))) {
      needs.put(Mca.PREFIX + "coll_tuned_priority", "100");
    }
    List<Tunable> tunables = new ArrayList<>();
    algorithms.forEach(
        (collective, names) ->
            tunables.add(
                Tunable.algorithms(
                        collective,
                        Mca.PREFIX + "coll_tuned_" + collective + "_algorithm",
                        names.split(" ", -1))
                    .needing(needs)));
    return tunables;
  }

  private boolean outranks(String component, int tuned) {
    return mca.mayHave("coll", component)
        && mca.list("coll").allows(component)
        && mca.priority("coll", component, 0) > tuned;
  }

  private static Tunable tunable(String name, String parameter, String... values) {
    return Tunable.of(name, Mca.PREFIX + parameter, values);
  }
}
