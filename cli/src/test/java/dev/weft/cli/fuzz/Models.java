package dev.weft.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cli.view.InfoJson;
import dev.weft.cli.view.InfoView;
import dev.weft.commands.info.Info;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Puts facts to the model of an MPI, as {@code weft info} does. */
final class Models {
  /** A host with every kind of fact. */
  static final Facts HOST = host();

  private static final Evidence GIVEN = Evidence.of("test", "given");
  static final List<MpiIdentity> MPIS =
      List.of(
          mpi("Open MPI", "4.1.6"),
          mpi("Open MPI", "5.0.5"),
          mpi("Intel MPI", "2021.10"),
          mpi("MPICH", "4.2"),
          mpi("MVAPICH", "4.0"));

  private Models() {}

  /** The input's length picks the MPI, so that one input costs one model. */
  static void judge(Facts facts, byte[] input) {
    describe(facts.and(MPIS.get(input.length % MPIS.size()), new NodeCount(2, GIVEN)));
  }

  static void describe(Facts facts) {
    String noMpi = facts.mpi().isPresent() ? null : "No MPI.";
    Info info = new Info(facts, noMpi, List.of(), Map.of(), List.of());
    Report report = info.report();
    Oracles.isSound(report);
    Oracles.shows(page -> new InfoView(page, info).write(report));
    assertThat(ResultFile.json(report, InfoJson.fields(info))).isASCII();
    assertThat(MpiStacks.remedies(facts)).noneMatch(remedy -> remedy.text().isBlank());
  }

  private static MpiIdentity mpi(String name, String version) {
    return new MpiIdentity(name, Version.parse(version), MpiIdentity.Certainty.STATED, GIVEN);
  }

  private static Facts host() {
    try {
      return new Facts(List.of(), Snapshot.read(Seeds.HOST).hosts());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
