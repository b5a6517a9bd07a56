package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.host.UcxTransports;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Knob;
import dev.weft.diagnose.stack.Scope;
import dev.weft.diagnose.stack.Scope.Subject;
import dev.weft.diagnose.stack.Situation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What can be tuned in UCX, under any MPI. */
public final class UcxTuning {
  private static final String OWNER = "UCX";

  private UcxTuning() {}

  /** The rivals are the MPI's layers that do without UCX. */
  public static List<Scope> scopes(List<String> rivals) {
    return List.of(
        new Scope(Ucx.TLS, Subject.CHOICE, OWNER, rivals),
        new Scope("UCX_(NET_DEVICES|(TCP|IB|RC|UD|DC)_.*)", Subject.NETWORK, OWNER, rivals),
        new Scope("UCX_.*", Subject.PROTOCOL, OWNER, rivals));
  }

  public static List<Knob> knobs(Situation situation, Route route) {
    List<String> offered =
        situation.find(UcxTransports.class).map(UcxTransports::names).orElse(List.of());
    List<Knob> knobs = new ArrayList<>();
    // rc keeps a queue for each peer; ud and dc share theirs.
    String[] kinds =
        Stream.of("rc", "dc", "ud")
            .filter(kind -> offered.stream().anyMatch(name -> name.startsWith(kind + "_")))
            .map(kind -> kind + (situation.oneNode() ? "" : ",sm") + ",self")
            .toArray(String[]::new);
    if (route.medium() == Medium.RDMA && kinds.length > 1) {
      knobs.add(Knob.of("UCX transport", Ucx.TLS, kinds));
    }
    knobs.add(Knob.of("UCX eager limit", "UCX_RNDV_THRESH", "8192", "262144", "inf"));
    List<String> copiers = Stream.of("cma", "knem", "xpmem").filter(offered::contains).toList();
    if (route.medium() == Medium.SHM && !copiers.isEmpty()) {
      Stream<String> each = copiers.stream().filter(_ -> copiers.size() > 1).map(one -> "," + one);
      knobs.add(
          Knob.of(
              "UCX single copy",
              Ucx.TLS,
              Stream.concat(Stream.of(""), each)
                  .map(copier -> "posix,sysv,self" + copier)
                  .toArray(String[]::new)));
    }
    return knobs;
  }
}
