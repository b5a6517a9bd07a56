import org.jspecify.annotations.NullMarked;

/** JUnit 5 tests that run on several MPI ranks. */
@NullMarked
module dev.weft.junit {
  requires static org.jspecify;
  requires transitive dev.weft.mpi;
  requires transitive org.junit.jupiter.api;
  requires java.instrument;
  requires java.management;

  exports dev.weft.junit;

  opens dev.weft.junit to
      org.junit.platform.commons;
}
