package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.stack.JobSetup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Edits the {@code UCX_TLS} in force, and leaves alone what an edit is not about.
 *
 * <p>A list that names transports turns off all others, and UCX then takes a GPU buffer for host
 * memory. So where no such list is in force, the result is one that excludes: it stays right on a
 * node that has GPUs which this one lacks.
 */
public final class TransportList {
  private static final List<String> NETWORK = expand(List.of("ib", "tcp", "ugni"));
  private static final List<String> SHARED_MEMORY = expand(List.of("sm"));

  /** What is taken to be there where nobody has asked {@code ucx_info}. */
  private static final List<String> USUAL = usual();

  private final JobSetup setup;
  private final Optional<List<String>> offered;
  private final NameList original;
  private final NameList list;

  private TransportList(JobSetup setup, NameList original, NameList list) {
    this.setup = setup;
    this.offered = setup.find(UcxTransports.class).map(UcxTransports::names);
    this.original = original;
    this.list = list;
  }

  public static TransportList inForce(JobSetup setup) {
    NameList list = setup.list(Ucx.TLS);
    if (list.names().contains("all")) {
      list = NameList.parse("");
    }
    // Intel MPI's mlx provider has a list of its own, and a wider one can break it.
    boolean ownList = !setup.has(Ucx.TLS) && isUnderMlx(setup);
    TransportList open = new TransportList(setup, list, list);
    if (list.names().isEmpty() && (ownList || setup.is(Software.UCX, "<1.11"))) {
      list = open.spelledOut(ownList ? List.of("ib") : List.of("ib", "tcp"));
    }
    return new TransportList(setup, list, list);
  }

  /** Between hosts these transports alone: as far as the list allows them, if that leaves any. */
  public TransportList overNetwork(List<String> wanted) {
    List<String> names = expand(wanted);
    // rc and dc connect through ud, which only a list that names them keeps from carrying data.
    boolean needsUd =
        !names.contains("ud_verbs") && names.stream().anyMatch(name -> name.matches("[rd]c_.*"));
    if (list.excluding() && needsUd) {
      return offered.isPresent()
          ? with(spelledOut(wanted)).without(outside(NETWORK, list.names()))
          : only(Stream.concat(wanted.stream(), Stream.of("ud")).toList(), NETWORK);
    }
    TransportList edited = only(wanted, NETWORK);
    return edited.list.equals(list) ? this : edited.withSome("sm").withSome("self");
  }

  /** Within a host these shared-memory transports alone. */
  public TransportList inSharedMemory(List<String> wanted) {
    TransportList edited = only(wanted, SHARED_MEMORY);
    return edited.list.equals(list) ? this : edited.withSome("self");
  }

  /** None of these. An alias that holds one of them gives way to its other members. */
  public TransportList without(List<String> unwanted) {
    List<String> gone = expand(unwanted);
    if (list.excluding()) {
      List<String> allowed = unwanted.stream().filter(this::allowsAny).toList();
      return with(list.without(hasAny(unwanted) ? thoseThere(allowed) : allowed));
    }
    List<String> left = new ArrayList<>();
    for (String word : list.names()) {
      List<String> members = expand(List.of(word));
      List<String> others = members.stream().filter(name -> !gone.contains(name)).toList();
      left.addAll(others.equals(members) ? List.of(word) : likely(others));
    }
    if (allowsAny("mm") && Collections.disjoint(expand(left), Resource.SHARED_MEMORY)) {
      Stream.of("posix", "sysv").filter(name -> !gone.contains(name)).forEach(left::add);
    }
    boolean reachesPeers =
        expand(left).stream()
            .anyMatch(name -> NETWORK.contains(name) || SHARED_MEMORY.contains(name));
    return with(new NameList(!reachesPeers, reachesPeers ? left : unwanted));
  }

  /** The variable to export; none where the edits changed nothing. */
  public Map<String, String> change() {
    return list.equals(original) ? Map.of() : Map.of(Ucx.TLS, toString());
  }

  @Override
  public String toString() {
    return list.names().isEmpty() ? "all" : list.toString();
  }

  private TransportList only(List<String> wanted, List<String> kind) {
    List<String> names = expand(wanted);
    boolean allowsSome = thoseThere(names).stream().anyMatch(this::allowsAny);
    if (list.excluding()) {
      List<String> kept = allowsSome ? list.names() : outside(names, list.names());
      List<String> others =
          offered.orElse(USUAL).stream()
              .filter(name -> kind.contains(name) && !names.contains(name))
              .toList();
      boolean allRdma =
          Collections.disjoint(names, Resource.RDMA)
              && !Collections.disjoint(others, Resource.RDMA);
      // Not the aliases rc and dc: before 1.19, to exclude one of them also excludes ud.
      List<String> words =
          others.stream()
              .map(name -> allRdma && Resource.RDMA.contains(name) ? "ib" : name)
              .toList();
      TransportList lifted = with(new NameList(true, kept));
      return with(lifted.list.without(words.stream().filter(lifted::allowsAny).toList()));
    }
    List<String> kept =
        list.names().stream()
            .filter(
                word ->
                    !kind.containsAll(expand(List.of(word)))
                        || (allowsSome && names.containsAll(expand(List.of(word)))))
            .toList();
    Stream<String> added =
        wanted.stream()
            .filter(word -> !allowsSome || expand(list.names()).containsAll(expand(List.of(word))))
            .filter(word -> !expand(kept).containsAll(expand(List.of(word))));
    return with(new NameList(false, Stream.concat(added, kept.stream()).toList()));
  }

  private TransportList withSome(String word) {
    return list.excluding() || allowsAny(word)
        ? this
        : with(new NameList(false, Stream.concat(list.names().stream(), Stream.of(word)).toList()));
  }

  /** A list that names these network transports, and all else that there is. */
  private NameList spelledOut(List<String> network) {
    Stream<String> gpus =
        Stream.of("cuda", "rocm", "ze")
            .filter(word -> offered.isPresent() && hasAny(List.of(word)));
    return new NameList(
        false,
        Stream.of(thoseThere(network).stream(), Stream.of("sm", "self"), gpus)
            .flatMap(words -> words)
            .toList());
  }

  private TransportList with(NameList edited) {
    NameList once = new NameList(edited.excluding(), edited.names().stream().distinct().toList());
    return new TransportList(setup, original, once);
  }

  private boolean allowsAny(String word) {
    return expand(List.of(word)).stream().anyMatch(name -> Resource.allows(list, name));
  }

  private boolean hasAny(List<String> words) {
    return offered.map(names -> !Collections.disjoint(names, expand(words))).orElse(true);
  }

  /** UCX warns of each word for which it has no transport. */
  private List<String> thoseThere(List<String> words) {
    return words.stream().filter(word -> hasAny(List.of(word))).toList();
  }

  private List<String> likely(List<String> names) {
    List<String> there = names.stream().filter(offered.orElse(USUAL)::contains).toList();
    return there.isEmpty() ? names.stream().filter(USUAL::contains).toList() : there;
  }

  private static List<String> outside(List<String> names, List<String> words) {
    return words.stream()
        .filter(word -> Collections.disjoint(names, expand(List.of(word))))
        .toList();
  }

  private static List<String> expand(List<String> words) {
    return words.stream().flatMap(word -> Resource.meantBy(word).stream()).toList();
  }

  private static List<String> usual() {
    return expand(List.of("rc", "dc", "ud", "tcp", "sm", "cuda", "rocm", "ze")).stream()
        .filter(name -> !name.endsWith("_gdr"))
        .toList();
  }

  private static boolean isUnderMlx(JobSetup setup) {
    return setup.facts().mpi().filter(mpi -> mpi.name().equals("Intel MPI")).isPresent()
        || setup.value("FI_PROVIDER").orElse("").equals("mlx");
  }
}
