! cases CASE: with -DF08 on mpi_f08, else on the module mpi. Tests find the lines by their marks.
#ifdef F08
#define HANDLE(kind) type(kind)
#else
#define HANDLE(kind) integer
#endif
program cases
#ifdef F08
  use mpi_f08
#else
  use mpi
#endif
  implicit none
  character(20) :: which
  integer :: rank, ranks, next, previous, i, error, out = 1
  integer, asynchronous :: in(1000)
  HANDLE(MPI_Request) :: lost, kept, requests(2000)
  HANDLE(MPI_Comm) :: comm
  HANDLE(MPI_Datatype) :: pair

  call get_command_argument(1, which)
  call MPI_Init(error)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, error)
  next = modulo(rank + 1, ranks)
  previous = modulo(rank - 1, ranks)

  select case (which)
  case ('idioms')
    do i = 1, 1000
      call MPI_Irecv(in(i), 1, MPI_INTEGER, MPI_ANY_SOURCE, i, MPI_COMM_WORLD, requests(i), error)
      call MPI_Isend(rank, 1, MPI_INTEGER, next, i, MPI_COMM_WORLD, requests(1000 + i), error)
    end do
    call MPI_Waitall(2000, requests, MPI_STATUSES_IGNORE, error)
    if (any(in /= previous)) call MPI_Abort(MPI_COMM_WORLD, 100, error)
    call MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, comm, error)
    call MPI_Type_contiguous(2, MPI_INTEGER, pair, error)
    call MPI_Allreduce(MPI_IN_PLACE, out, 1, MPI_INTEGER, MPI_SUM, comm, error)
    if (out /= ranks) call MPI_Abort(MPI_COMM_WORLD, 101, error)
    call MPI_Type_free(pair, error)
    call MPI_Comm_free(comm, error)
  case ('survivable')
    do i = 1, 100
      call MPI_Isend(out, 1, MPI_INTEGER, next, 1, MPI_COMM_WORLD, kept, error)
      call MPI_Isend(out, 1, MPI_INTEGER, next, 0, MPI_COMM_WORLD, lost, error) ! @lost
      call MPI_Recv(in(1), 1, MPI_INTEGER, previous, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error)
      call MPI_Recv(in(1), 1, MPI_INTEGER, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error)
      call MPI_Wait(kept, MPI_STATUS_IGNORE, error)
    end do
    do i = 1, 40
      call MPI_Comm_dup(MPI_COMM_WORLD, comm, error) ! @communicator
      call MPI_Type_contiguous(2, MPI_INTEGER, pair, error) ! @datatype
    end do
    call MPI_Irecv(in(1), 10, MPI_INTEGER, previous, 2, MPI_COMM_WORLD, kept, error) ! @pending
    call MPI_Irecv(in(10), 1, MPI_INTEGER, previous, 3, MPI_COMM_WORLD, lost, error) ! @overlap
    call MPI_Send(out, 1, MPI_INTEGER, next, 2, MPI_COMM_WORLD, error)
    call MPI_Send(out, 1, MPI_INTEGER, next, 3, MPI_COMM_WORLD, error)
    call MPI_Wait(kept, MPI_STATUS_IGNORE, error)
    call MPI_Wait(lost, MPI_STATUS_IGNORE, error)
    call MPI_Bcast(out, 0, MPI_INTEGER, rank, MPI_COMM_WORLD, error) ! @root
    do i = 1, 1500
      call MPI_Isend(out, 1, MPI_INTEGER, next, 0, MPI_COMM_WORLD, requests(i), error) ! @piled
      call MPI_Recv(in(1), 1, MPI_INTEGER, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error)
    end do
    call MPI_Waitall(1500, requests, MPI_STATUSES_IGNORE, error)
  case ('deserter')
    call MPI_Barrier(MPI_COMM_WORLD, error)
    if (rank == 1) stop
  case ('ring')
    call MPI_Recv(in(1), 1, MPI_INTEGER, next, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error) ! @ring
  end select
  call MPI_Finalize(error)
end program
