package dev.weft.commands.shared.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.probe.Routes;
import dev.weft.ranks.record.RankRecord;
import dev.weft.ranks.traffic.Traffic;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObservedRouteTest {
  /** A rank that exchanged 1000 bytes. */
  private static Traffic side(String host, String counts) {
    String line = "@weft t host=%s payload=1000 counted=true %s @".formatted(host, counts);
    return Traffic.in(RankRecord.find(line).orElseThrow());
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a split | socket.a=500 socket.b=500 interface.a=520 interface.b=520 | TCP on a and b
          control messages are no carrier | socket.a=990 socket.b=20 interface.a=999 | TCP on a
          IP over InfiniBand | socket.ib0=1000 interface.ib0=1010 adapter.mlx5_0=1050 open=uverbs0 | TCP on ib0
          routed through another interface | socket.a=1000 interface.b=1020 | TCP on b
          another job on another interface | socket.a=1000 interface.a=1020 interface.b=9000 | TCP on a
          RoCE moves the interface too | interface.a=1100 adapter.rxe0=1100 open=uverbs0 | RDMA on rxe0
          another job on another adapter | adapter.x=1020 adapter.y=7000 background.y=7010 open=uverbs0 | RDMA on x
          another job on the same adapter | adapter.x=8000 background.x=9000 open=uverbs0 | RDMA on x
          an adapter that the rank never opened | adapter.x=8000 | an unknown transport
          silence | open=uverbs0 | an unknown transport
          UDP | interface.a=1050 | another transport than TCP or verbs on a
          Slingshot | open=cxi0 | RDMA on cxi0
          """)
  void betweenHosts(String setup, String counts, String route) {
    assertThat(Routes.name(new ObservedRoute(side("n1", counts), side("n2", counts)).route()))
        .as(setup)
        .isEqualTo(route);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a common mapping | shared=m+n | shared=n | shared memory
          silence alone proves nothing | shared=m | shared=n | an unknown transport
          TCP despite a mapping | socket.a=1000 shared=n | socket.a=1000 shared=n | TCP on lo
          another job on the adapter | adapter.x=9000 background.x=7000 open=uverbs0 shared=n | adapter.x=9000 background.x=7000 open=uverbs0 shared=n | shared memory
          through the adapter | adapter.x=2000 open=uverbs0 shared=n | adapter.x=2000 open=uverbs0 shared=n | RDMA on x
          """)
  void withinAHost(String setup, String one, String other, String route) {
    assertThat(Routes.name(new ObservedRoute(side("n1", one), side("n1", other)).route()))
        .as(setup)
        .isEqualTo(route);
  }
}
