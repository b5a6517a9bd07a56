package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Expect.refused;
import static dev.weft.mpi.programs.Storage.ARRAY;

import dev.weft.mpi.Attribute;
import dev.weft.mpi.Communicator;
import dev.weft.mpi.Group;
import dev.weft.mpi.Intercommunicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Groups, intercommunicators, and what a rank attaches to a communicator. */
final class GroupCases extends Conformance.Chapter {
  GroupCases(Communicator comm) {
    super(comm);
  }

  public void groupsAreOrderedSets() {
    Group all = comm.group();
    Group world = Mpi.world().group();
    Expect.equal(
        all.translateRanks(world, rank, Mpi.PROC_NULL),
        new int[] {Mpi.world().rank(), Mpi.PROC_NULL});
    Expect.that(all.isSimilarTo(world) && all.equals(world) == (size == 1), "the order differs");
    Group others = all.exclude(rank);
    Expect.equal(others.rank(), Mpi.UNDEFINED);
    Expect.equal(others.union(all).rank(), size - 1);
    Expect.equal(all.difference(others), Mpi.self().group());
    Expect.equal(others.intersection(all.include(rank)), Group.EMPTY);
    refused("include: ranks=[0, 0] names a rank twice", () -> all.include(0, 0));
  }

  public void aRankThatIsLeftOutGetsANullCommunicator() {
    Group evens =
        comm.group()
            .include(
                IntStream.range(0, size)
                    .filter(r -> r % 2 == 0)
                    .boxed()
                    .sorted(Comparator.reverseOrder())
                    .mapToInt(r -> r)
                    .toArray());
    for (Communicator made :
        List.of(
            comm.split(rank % 2 == 0 ? 0 : Mpi.UNDEFINED, -rank),
            comm.create(evens),
            comm.createGroup(evens, 3))) {
      try (made) {
        Expect.equal(List.of(made.isNull(), made.rank()), List.of(rank % 2 == 1, evens.rank()));
        if (made.isNull()) {
          refused("barrier: the communicator is null", made::barrier);
        } else {
          Expect.equal(made.group(), evens);
          Expect.equal(made.bcast(rank, 0), (size - 1) / 2 * 2L);
        }
      }
    }
  }

  public void selfHasOneRank() {
    MpiBuffer into = ARRAY.blank(1);
    Mpi.self().sendrecv(ARRAY.of(1, _ -> rank), 0, 0, into, 0, 0);
    Expect.equal(Mpi.self().allreduce(Storage.read(into)[0], Op.SUM), rank);
    Expect.equal(
        List.of(Mpi.self().name(), Mpi.world().name(), comm.name()),
        List.of("MPI_COMM_SELF", "MPI_COMM_WORLD", ""));
  }

  public void aDuplicateGetsTheInfoAndTheAttributesThatAreCopied() {
    List<Integer> deleted = new ArrayList<>();
    Attribute<Integer> depth = Attribute.create(value -> Optional.of(value + 1), deleted::add);
    Attribute<String> note = Attribute.create();
    comm.setAttribute(depth, 0);
    comm.setAttribute(depth, 1);
    comm.setAttribute(note, "own");
    comm.setInfo(Map.of("no_such_hint", "true"));
    try (Communicator twin = comm.dup()) {
      Expect.equal(
          List.of(twin.attribute(depth), twin.attribute(note), twin.info()),
          List.of(Optional.of(2), Optional.empty(), Map.of("no_such_hint", "true")));
    }
    comm.deleteAttribute(depth);
    Expect.equal(deleted, List.of(0, 2, 1));
  }

  public void anIntercommunicatorAddressesTheOtherGroup() {
    withEvensAndOdds(
        inter -> {
          int theirs = 1 - rank % 2;
          Expect.equal(
              List.of(inter.rank(), inter.size() + inter.remoteSize()), List.of(rank / 2, size));
          Expect.equal(inter.remoteGroup().translateRanks(comm.group(), 0), new int[] {theirs});
          Request sending = inter.isend(ARRAY.of(1, _ -> rank), 0, 1);
          for (int i = 0; inter.rank() == 0 && i < inter.remoteSize(); i++) {
            MpiBuffer into = ARRAY.blank(1);
            int source = inter.probe(Mpi.ANY_SOURCE, 1).source();
            Expect.equal(inter.irecv(into, source, 1).await().source(), source);
            Storage.expect(into, _ -> 2 * source + theirs);
          }
          sending.await();
          try (Communicator merged = inter.merge(rank % 2 == 0);
              Intercommunicator twin = inter.dup();
              Communicator firsts = twin.split(inter.rank() == 0 ? 0 : 1 + rank % 2, 0)) {
            Expect.equal(merged.rank(), rank / 2 + (rank % 2 == 0 ? inter.remoteSize() : 0));
            Expect.equal(
                firsts.isNull() ? -1 : firsts.allreduce(rank, Op.SUM),
                inter.rank() == 0 ? theirs : -1);
          }
        });
  }

  public void collectivesOfAnIntercommunicatorCrossBetweenTheGroups() {
    withEvensAndOdds(
        inter -> {
          int[] remote = Storage.ints(inter.remoteSize(), r -> 2 * r + 1 - rank % 2);
          int sum = Arrays.stream(remote).sum();
          int root = rank % 2 == 1 ? 0 : rank == 0 ? Mpi.ROOT : Mpi.PROC_NULL;
          MpiBuffer own = ARRAY.of(1, _ -> rank);
          MpiBuffer all = ARRAY.blank(remote.length);
          inter.barrier();
          Expect.equal(inter.bcast(rank, root), rank % 2 == 1 ? 0 : rank);
          Expect.equal(inter.reduce(rank, Op.SUM, root), rank == 0 ? sum : 0);
          Expect.equal(inter.allreduce(rank, Op.SUM), sum);
          inter.igather(own, all, root).await();
          Storage.expect(all, r -> rank == 0 ? remote[r] : -1);
          MpiBuffer back = ARRAY.blank(1);
          inter.scatter(all, back, root);
          Storage.expect(back, _ -> rank % 2 == 1 ? rank : -1);
          inter.allgather(own, all);
          Storage.expect(all, r -> remote[r]);
          inter.alltoall(all, all);
          Storage.expect(all, _ -> rank);
          int evens = (size + 1) / 2;
          MpiBuffer share = ARRAY.blank(remote.length);
          inter.reduceScatterBlock(ARRAY.of(evens * (size - evens), i -> i), share, Op.SUM);
          Storage.expect(share, i -> (inter.rank() * remote.length + i) * remote.length);
          Expect.equal(
              inter.allgatherObjects(rank, Integer.class), Arrays.stream(remote).boxed().toList());
          MpiBuffer mixed = rank % 2 == 0 ? MpiBuffer.of(new int[1]) : MpiBuffer.of(new float[1]);
          refused("allreduce: the ranks disagree", () -> inter.allreduce(mixed, mixed, Op.SUM));
          refused(
              "scan: is not defined on an intercommunicator", () -> inter.scan(own, back, Op.SUM));
        });
  }

  private void withEvensAndOdds(Consumer<Intercommunicator> check) {
    if (size > 1) {
      try (Communicator half = comm.split(rank % 2, 0);
          Intercommunicator inter = half.intercommCreate(0, comm, 1 - rank % 2, 9)) {
        check.accept(inter);
      }
    }
  }
}
