module ring {
  requires dev.weft.mpi;
}
