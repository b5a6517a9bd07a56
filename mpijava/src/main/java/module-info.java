/** The package {@code mpi} of MPJ Express and of Open MPI's Java bindings, on weft's library. */
@SuppressWarnings("module") // dev.weft.commands is built later
module dev.weft.mpijava {
  requires static org.jspecify;
  requires dev.weft.mpi;

  exports mpi;
  exports mpjbuf;
  exports mpjdev;
  exports dev.weft.mpijava to
      dev.weft.commands;
}
