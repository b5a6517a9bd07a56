package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.VariableScope;
import dev.weft.diagnose.stack.VariableScope.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What can be tuned in UCX, under any MPI. */
public final class UcxTuning {
  private static final String OWNER = "UCX";

  private UcxTuning() {}

  /** The rivals are the MPI's layers that do without UCX. */
  public static List<VariableScope> scopes(List<String> rivals) {
    return List.of(
        new VariableScope(Ucx.TLS, Subject.CHOICE, OWNER, rivals),
        new VariableScope("UCX_(NET_DEVICES|(TCP|IB|RC|UD|DC)_.*)", Subject.NETWORK, OWNER, rivals),
        new VariableScope("UCX_.*", Subject.PROTOCOL, OWNER, rivals));
  }

  public static List<Tunable> tunables(JobSetup setup, Route route) {
    List<String> offered =
        setup.find(UcxTransports.class).map(UcxTransports::names).orElse(List.of());
    List<Tunable> tunables = new ArrayList<>();
    TransportList list = TransportList.inForce(setup);
    // rc keeps a queue for each peer; ud and dc share theirs.
    List<TransportList> kinds =
        Stream.of("rc", "dc", "ud")
            .filter(kind -> offered.stream().anyMatch(name -> name.startsWith(kind + "_")))
            .map(kind -> list.overNetwork(List.of(kind)))
            .map(one -> setup.oneNode() ? one.without(List.of("sm")) : one)
            .toList();
    if (route.medium() == Medium.RDMA && kinds.size() > 1) {
      tunables.add(tunable("UCX transport", kinds.stream()));
    }
    tunables.add(Tunable.of("UCX eager limit", "UCX_RNDV_THRESH", "8192", "262144", "inf"));
    List<String> copiers = Stream.of("cma", "knem", "xpmem").filter(offered::contains).toList();
    if (route.medium() == Medium.SHM && !copiers.isEmpty()) {
      Stream<List<String>> each =
          copiers.stream()
              .filter(_ -> copiers.size() > 1)
              .map(one -> List.of("posix", "sysv", one));
      tunables.add(
          tunable(
              "UCX single copy",
              Stream.concat(Stream.of(List.of("posix", "sysv")), each).map(list::inSharedMemory)));
    }
    return tunables;
  }

  private static Tunable tunable(String name, Stream<TransportList> choices) {
    return new Tunable(
        name,
        choices.map(TransportList::change).filter(one -> !one.isEmpty()).distinct().toList(),
        null);
  }
}
