package dev.weft.mpi.builtin.collective;

import dev.weft.mpi.engine.LibraryVariable;
import java.util.List;
import java.util.Map;

/** The user's choice of algorithms, which must be the same on all ranks. */
public record Algorithms(
    Allgather allgather, Allreduce allreduce, Alltoall alltoall, Alltoall alltoallv, Bcast bcast) {
  private static final LibraryVariable ALLGATHER =
      LibraryVariable.choice("WEFT_ALLGATHER", Allgather.AUTO, "Algorithm of allgather");
  private static final LibraryVariable ALLREDUCE =
      LibraryVariable.choice(
          "WEFT_ALLREDUCE", Allreduce.AUTO, "Algorithm of a commutative allreduce");
  private static final LibraryVariable ALLTOALL =
      LibraryVariable.choice("WEFT_ALLTOALL", Alltoall.AUTO, "Algorithm of alltoall");
  private static final LibraryVariable ALLTOALLV =
      LibraryVariable.choice("WEFT_ALLTOALLV", Alltoall.AUTO, "Algorithm of alltoallv");
  private static final LibraryVariable BCAST =
      LibraryVariable.choice("WEFT_BCAST", Bcast.AUTO, "Algorithm of bcast");

  public static final List<LibraryVariable> SETTINGS =
      List.of(ALLGATHER, ALLREDUCE, ALLTOALL, ALLTOALLV, BCAST);

  public static Algorithms of(Map<String, String> environment) {
    return new Algorithms(
        ALLGATHER.constant(environment, Allgather.class),
        ALLREDUCE.constant(environment, Allreduce.class),
        ALLTOALL.constant(environment, Alltoall.class),
        ALLTOALLV.constant(environment, Alltoall.class),
        BCAST.constant(environment, Bcast.class));
  }
}
