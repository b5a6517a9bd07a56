import org.jspecify.annotations.NullMarked;

/** MPI for Java, on the site's MPI or on a built-in engine. */
@NullMarked
@SuppressWarnings("module") // dev.weft.ranks is built later
module dev.weft.mpi {
  requires static org.jspecify;

  exports dev.weft.mpi;
  exports dev.weft.mpi.record to
      dev.weft.measure;
  exports dev.weft.mpi.engine to
      dev.weft.ranks;
}
