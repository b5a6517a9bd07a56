! The same in Fortran, where a file's name has a hidden length.
program known
  use mpi
  implicit none
  integer :: rank, size, error, file, i, out(256), in(256)
  call MPI_Init(error)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
  call MPI_Comm_size(MPI_COMM_WORLD, size, error)
  out = 0
  in = 0
  do i = 1, 10
    call MPI_Sendrecv(out, 256, MPI_INTEGER, mod(rank + 1, size), 0, in, 256, MPI_INTEGER, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error) ! @ring
    call MPI_Allreduce(MPI_IN_PLACE, in, 2, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, error) ! @allreduce
  end do
  call MPI_File_open(MPI_COMM_WORLD, 'data', MPI_MODE_CREATE + MPI_MODE_WRONLY, MPI_INFO_NULL, file, error)
  call MPI_File_set_view(file, 1024_MPI_OFFSET_KIND * rank, MPI_INTEGER, MPI_INTEGER, 'native', MPI_INFO_NULL, error)
  call MPI_File_write_all(file, out, 256, MPI_INTEGER, MPI_STATUS_IGNORE, error) ! @write
  call MPI_File_close(file, error)
  call MPI_Finalize(error)
end program
