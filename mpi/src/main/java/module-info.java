import org.jspecify.annotations.NullMarked;

/** MPI for Java, on the site's MPI or on a built-in engine. */
@NullMarked
@SuppressWarnings("module") // the modules that it exports to are built later
module dev.weft.mpi {
  requires static org.jspecify;

  exports dev.weft.mpi;
  exports dev.weft.mpi.record to
      dev.weft.commands;
  exports dev.weft.mpi.engine to
      dev.weft.ranks;
  exports dev.weft.mpi.output to
      dev.weft.junit,
      dev.weft.commands,
      dev.weft.ranks;
}
