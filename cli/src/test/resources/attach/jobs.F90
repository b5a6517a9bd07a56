! The jobs mismatch, slow and steps of jobs.c.
program jobs
  use mpi
  implicit none
  integer :: rank, error, value, step
  character(16) :: job, ready
  double precision :: total = 0
  call get_command_argument(1, job)
  call MPI_Init(error)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
  call MPI_Barrier(MPI_COMM_WORLD, error)
  write (ready, '(a,i0)') 'ready.', rank
  open (10, file=ready)
  write (10, '(i0)') getpid()
  close (10)
  if (job == 'steps') then
    do step = 1, huge(step) - 1
      call work(3000000_8 * (rank + 1))
      call MPI_Allreduce(step, value, 1, MPI_INTEGER, MPI_MAX, MPI_COMM_WORLD, error)
    end do
  else if (rank > 0) then
    call MPI_Barrier(MPI_COMM_WORLD, error) ! @barrier
  else if (job == 'slow') then
    call work(2_8**60) ! @slow
  else
    call MPI_Recv(value, 1, MPI_INTEGER, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error) ! @recv
  end if
  call MPI_Finalize(error)
contains
  subroutine work(steps)
    integer(8) :: steps, i
    do i = 1, steps
      total = total + i
    end do
  end subroutine
end program
