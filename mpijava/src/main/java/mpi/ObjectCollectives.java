package mpi;

import dev.weft.mpi.Communicator;
import java.util.List;
import java.util.stream.IntStream;

/** The collective operations on {@code MPI.OBJECT}. Each share travels as its serialized bytes. */
record ObjectCollectives(Communicator comm) {
  List<ObjectItems> shares(ObjectItems first) {
    return IntStream.range(0, comm.size())
        .mapToObj(rank -> first.share(rank * first.count(), first.count()))
        .toList();
  }

  List<ObjectItems> shares(ObjectItems all, int[] counts, int[] displacements) {
    return IntStream.range(0, comm.size())
        .mapToObj(rank -> all.share(displacements[rank], counts[rank]))
        .toList();
  }

  void bcast(ObjectItems items, int root) {
    boolean isRoot = comm.rank() == root;
    byte[] bytes = comm.bcastObject(isRoot ? items.serialize() : null, byte[].class, root);
    if (!isRoot) {
      items.fill(bytes);
    }
  }

  void gather(ObjectItems data, List<ObjectItems> into, int root) {
    fill(into, comm.gatherObjects(data.serialize(), byte[].class, root));
  }

  void scatter(List<ObjectItems> data, ObjectItems into, int root) {
    into.fill(
        comm.scatterObjects(comm.rank() == root ? serialize(data) : null, byte[].class, root));
  }

  void allgather(ObjectItems data, List<ObjectItems> into) {
    fill(into, comm.allgatherObjects(data.serialize(), byte[].class));
  }

  void alltoall(List<ObjectItems> data, List<ObjectItems> into) {
    fill(into, comm.alltoallObjects(serialize(data), byte[].class));
  }

  void reduce(ObjectItems data, ObjectItems into, Op op, int root) {
    User_function function = op.onObjects();
    combine(comm.gatherObjects(data.serialize(), byte[].class, root), into, function);
  }

  /** Combines the data of the first so many ranks. */
  void allreduce(ObjectItems data, ObjectItems into, Op op, int ranks) {
    User_function function = op.onObjects();
    combine(
        comm.allgatherObjects(data.serialize(), byte[].class).subList(0, ranks), into, function);
  }

  void reduceScatter(List<ObjectItems> data, ObjectItems into, Op op) {
    User_function function = op.onObjects();
    combine(comm.alltoallObjects(serialize(data), byte[].class), into, function);
  }

  private static void combine(List<byte[]> operands, ObjectItems into, User_function function) {
    if (operands.isEmpty() || into.count() == 0) {
      return;
    }
    ObjectItems result = into.copyWith(operands.getFirst());
    for (byte[] operand : operands.subList(1, operands.size())) {
      ObjectItems right = into.copyWith(operand);
      function.Call(result.array(), 0, right.array(), 0, into.count(), into.type());
      result = right;
    }
    into.fill(result.elementsInOrder());
  }

  private static List<byte[]> serialize(List<ObjectItems> shares) {
    return shares.stream().map(ObjectItems::serialize).toList();
  }

  private static void fill(List<ObjectItems> shares, List<byte[]> received) {
    for (int rank = 0; rank < received.size(); rank++) {
      shares.get(rank).fill(received.get(rank));
    }
  }
}
