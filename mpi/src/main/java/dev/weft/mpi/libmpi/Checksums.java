package dev.weft.mpi.libmpi;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Shares;

/**
 * One rank's term in the checksum of a collective operation's arguments. Whatever two ranks must
 * agree on is hashed by both, so the exclusive or of all terms is 0 if they all agree.
 */
@SuppressWarnings("EnumOrdinal") // all ranks run one version of the library
record Checksums(int rank, int size) {
  long of(Collective c) {
    return switch (c.kind) {
      case REDUCE, ALLREDUCE, SCAN, EXSCAN -> common(reduction(c));
      case REDUCE_SCATTER -> ofShares(c.sent, c.type) ^ common(hash(c.type, c.op));
      case ALLGATHERV -> ofShares(c.received, c.type);
      case GATHERV -> ofRooted(c.bytes(), c.received, c.type, c.root);
      case SCATTERV -> ofRooted(c.bytes(), c.sent, c.type, c.root);
      case ALLTOALLV -> ofExchange(c);
      // Where nothing moves, no root matters.
      default -> common(hash(c.bytes(), c.count == 0 ? 0 : c.root));
    };
  }

  /** Not a term, but the hash that all ranks have alike. */
  static long reduction(Collective c) {
    return c.count == 0 ? hash(0, 0) : hash(hash(c.count, c.root), hash(c.type, c.op));
  }

  /** Of counts that all ranks pass alike. */
  private long ofShares(Shares shares, Element type) {
    long all = 0;
    for (int count : shares.counts) {
      all = hash(all, type.bytes(count));
    }
    return common(all);
  }

  /** Of this rank's share in a gatherv or scatterv, and at the root of all shares. */
  private long ofRooted(long bytes, Shares shares, Element type, int root) {
    long term = message(rank, root, bytes);
    for (int peer = 0; rank == root && peer < size; peer++) {
      term ^= message(peer, root, type.bytes(shares.counts[peer]));
    }
    return term;
  }

  private long ofExchange(Collective c) {
    long factor = c.carriesOperands ? hash(c.type, c.op) | 1 : 1;
    long term = 0;
    for (int peer = 0; peer < size; peer++) {
      term ^= message(rank, peer, factor * c.type.bytes(c.sent.counts[peer]));
      term ^= message(peer, rank, factor * c.type.bytes(c.received.counts[peer]));
    }
    return term;
  }

  /** Each rank vouches for the value to both of its neighbours in a ring. */
  private long common(long value) {
    return hash(rank, value) ^ hash(rank + 1 == size ? 0 : rank + 1, value);
  }

  private static long message(int from, int to, long bytes) {
    return hash(((long) from << Integer.SIZE) + to, bytes);
  }

  /** A user's functions cannot be compared between processes. */
  private static long hash(Element type, Operator op) {
    return hash(
        type.ordinal(), op instanceof Operator.Predefined known ? known.ordinal() : -op.width());
  }

  private static long hash(long a, long b) {
    return scramble(scramble(a) + b);
  }

  /** One to one, and each bit of the value reaches each bit of the result. */
  private static long scramble(long value) {
    long x = (value + 1) * 0x9e3779b97f4a7c15L;
    x = (x ^ (x >>> 32)) * 0xd6e8feb86659fd93L;
    return x ^ (x >>> 32);
  }
}
