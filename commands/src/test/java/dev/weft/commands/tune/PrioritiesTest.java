package dev.weft.commands.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.Via;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrioritiesTest {
  private static final Route TCP = new Route(Medium.TCP, List.of("eth0", "ib0"), List.of());

  /** Of 100 s in all. Most bytes and most of the time go to ib0, which is the faster. */
  private static final Priorities JOB =
      new Priorities(
          new Profile(
              100,
              0,
              1,
              true,
              null,
              List.of(),
              List.of(
                  new Profile.Rank(
                      0,
                      "n",
                      60,
                      40,
                      null,
                      0,
                      0,
                      0,
                      0,
                      true,
                      1,
                      new Profile.Sent(0, 0, 0, 0),
                      Map.of())),
              List.of(
                  call("MPI_Alltoallv", Profile.Kind.COLLECTIVE, 20),
                  call("MPI_Iallreduce", Profile.Kind.COLLECTIVE, 5),
                  call("MPI_Wait", Profile.Kind.REQUEST, 13.3),
                  call("MPI_Bcast", Profile.Kind.COLLECTIVE, 0.6),
                  call("MPI_Bcast_c", Profile.Kind.COLLECTIVE, 0.6),
                  call("MPI_Reduce", Profile.Kind.COLLECTIVE, 0.5)),
              List.of(),
              List.of(
                  new HostUsage(
                      "n",
                      0,
                      0,
                      0,
                      List.of(),
                      List.of(),
                      true,
                      List.of(),
                      List.of(
                          sockets("eth0", 1000, 1),
                          sockets("ib0", 9000, 3),
                          idle("eno1", 1000),
                          idle("ib1", 10000))))));

  private static Profile.Call call(String name, Profile.Kind kind, double seconds) {
    Profile.Spread even = new Profile.Spread(0, 0, 0, 0, 0);
    return new Profile.Call(name, kind, "", null, "", 1, 0, seconds, 1, even, even, List.of());
  }

  private static HostUsage.Network sockets(String device, long bytes, double seconds) {
    return new HostUsage.Network(
        device,
        HostUsage.Counter.SOCKETS,
        false,
        bytes,
        10000L,
        new HostUsage.Sending(bytes, seconds));
  }

  private static HostUsage.Network idle(String device, long megabits) {
    return new HostUsage.Network(device, HostUsage.Counter.INTERFACE, true, 0, megabits, null);
  }

  @Test
  void onlyCollectivesThatTakeTimeKeepTheirAlgorithms() {
    assertThat(
            Stream.of("alltoallv", "alltoall", "allreduce", "bcast", "reduce")
                .filter(name -> !JOB.rulesOut(Tunable.algorithms(name, "X", "a"))))
        .containsExactly("alltoallv", "bcast");
  }

  @Test
  void aKnobWeighsAsMuchAsItsCalls() {
    assertThat(JOB.share(Tunable.algorithms("alltoallv", "X", "a"))).isEqualTo(0.2);
    assertThat(JOB.share(Tunable.of("eager limit", "X", "a"))).isCloseTo(0.133, within(1e-9));
  }

  @Test
  void theLikelyPathsLeaveTcpOrTakeAnInterfaceThatIsNotKnownToBeSlow() {
    List<String> paths = List.of("rdma", "tcp:ib0", "tcp:eth0", "tcp:eno1", "tcp:ib1", "tcp");

    assertThat(paths.stream().filter(path -> JOB.favours(Via.parse(path), TCP)))
        .containsExactly("rdma", "tcp:ib0", "tcp:ib1");
    assertThat(paths)
        .noneMatch(
            path -> JOB.favours(Via.parse(path), new Route(Medium.RDMA, List.of(), List.of())));
  }
}
