package dev.weft.commands.attach.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.attach.stack.StackFrame;
import dev.weft.commands.attach.stack.ThreadStack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramPositionTest {
  /** Frames are {@code function@binary}, the innermost first. */
  @ParameterizedTest
  @CsvSource({
    "opal_progress@libopen-pal.so PMPI_Recv@libmpi.so.40 main@app, MPI_Recv WAITS",
    "PMPI_Wait@libmpi.so.12 mpi_waitall_f08_@libmpifort.so MAIN__@app, MPI_Waitall WAITS",
    "MPIR_Wait@app PMPI_Recv@app main@app, MPI_Recv WAITS",
    "usleep@libc.so.6 ompi_mpi_finalize@libmpi.so.40 main@app, MPI_Finalize WAITS",
    "?@libmpi.so.12 __pyx_pw_6mpi4py_3MPI_4Comm_71Recv@MPI.so ?@python3, MPI_Recv WAITS",
    "PMPI_Iprobe@libmpich.so.12 main@app, MPI_Iprobe POLLS",
    "PMPI_Win_flush@libmpi.so.12 main@app, MPI_Win_flush POLLS",
    "pwrite@libc.so.6 PMPI_File_write_all@libmpi.so.12 main@app, MPI_File_write_all OTHER",
    "PMPI_Comm_accept@libmpi.so.12 main@app, MPI_Comm_accept OTHER",
    "my_sum@app PMPI_Allreduce@libmpi.so.12 main@app, MPI_Allreduce WAITS busy",
    "process_vm_readv@libc.so.6 PMPI_Recv@libmpi.so.12 main@app, MPI_Recv WAITS busy",
    "mpi_send_halo_@app main@app, busy",
    "mpn_mul@libmpir.so.23 main@app, busy",
    "clock_gettime@libc.so.6 PMPI_Wtime@libmpi.so.12 main@app, busy",
    "clock_nanosleep@libc.so.6 usleep@libc.so.6 main@app, usleep",
    "?@libgomp.so.1 main@app, libgomp.so.1",
    "?@libcuda.so.1 cudaStreamSynchronize@libcudart.so.12 main@app, libcuda.so.1",
    "MPIR_Test@libmpi.so.12 progress_fn@libmpi.so.12 start_thread@libc.so.6, none",
    "?@libucp.so.0, none"
  })
  void aStackSaysWhatItsThreadDoes(String stack, String expected) {
    List<StackFrame> frames =
        Stream.of(stack.split(" ", -1))
            .map(frame -> frame.split("@", -1))
            .map(parts -> new StackFrame(parts[0], parts[1], parts[1], 1, 0))
            .toList();

    assertThat(
            ProgramPosition.of(new ThreadStack(1, true, false, frames, List.of(), _ -> 0), true)
                .map(ProgramPositionTest::describe)
                .orElse("none"))
        .isEqualTo(expected);
  }

  /** Frames are {@code method@class}, of the library unless the class is App. */
  @ParameterizedTest
  @CsvSource({
    "recv@MessageCalls recv@Communicator main@App, MPI_Recv WAITS",
    "mprobe@MessageCalls recvObject@Communicator main@App, MPI_Mprobe WAITS",
    "await@Window main@App, MPI_Win_wait WAITS",
    "close@Window main@App, MPI_Win_free WAITS",
    "writeAll@MpiFile main@App, MPI_File_write_all OTHER",
    "start@Job run@Job run@Mpi main@App, MPI_Init OTHER",
    "finalizeMpi@Job run@Job run@Mpi main@App, MPI_Finalize WAITS",
    "finalizeMpi@Job finish@Job finish@Mpi main@App, MPI_Finalize WAITS"
  })
  void aJavaStackNamesTheStandardsFunction(String stack, String expected) {
    List<StackFrame> frames =
        Stream.of(stack.replaceAll("@(?!App)", "@dev.weft.mpi.").split(" ", -1))
            .map(frame -> frame.split("@", -1))
            .map(parts -> new StackFrame(parts[0], parts[1], parts[1], 1, 0))
            .toList();

    assertThat(
            ProgramPosition.of(new ThreadStack(1, true, true, frames, List.of(), _ -> 0), true)
                .map(ProgramPositionTest::describe))
        .contains(expected);
  }

  private static String describe(ProgramPosition position) {
    MpiCall call = position.call();
    String where = call == null ? position.pause() : call.name() + " " + call.kind();
    return (where + (position.busy() ? " busy" : "")).strip();
  }
}
