import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Window;

/** The same in Java, on a communicator that numbers the ranks backwards. */
class Known {
  void main() {
    Mpi.run(
        world -> {
          MpiBuffer out = MpiBuffer.allocate(Datatype.INT, 256);
          MpiBuffer in = MpiBuffer.allocate(Datatype.INT, 256);
          try (Communicator reversed = world.split(0, -world.rank())) {
            int next = (reversed.rank() + world.size() - 1) % world.size();
            for (int i = 0; i < 10; i++) {
              reversed.sendrecv(out, next, 0, in, Mpi.ANY_SOURCE, 0); // @ring
              world.allreduce(1L, Op.SUM); // @allreduce
            }
          }
          MpiBuffer share = in.slice(0, 1);
          world.ireduceScatterBlock(out.slice(0, 3), share, Op.SUM).await(); // @scatter
          try (Window window = Window.allocate(world, Datatype.INT, 256)) {
            window.lockShared(world.rank()); // @lock
            window.put(out, world.rank(), 0); // @put
            window.unlock(world.rank());
          }
        });
  }
}
