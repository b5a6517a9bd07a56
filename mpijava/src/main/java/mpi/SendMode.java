package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.MpiBuffer;

/** MPI's four ways to send. */
enum SendMode {
  STANDARD,
  SYNCHRONOUS,
  BUFFERED,
  READY;

  void send(Communicator comm, MpiBuffer data, int destination, int tag) {
    switch (this) {
      case STANDARD -> comm.send(data, destination, tag);
      case SYNCHRONOUS -> comm.ssend(data, destination, tag);
      case BUFFERED -> comm.bsend(data, destination, tag);
      case READY -> comm.rsend(data, destination, tag);
    }
  }

  dev.weft.mpi.Request start(Communicator comm, MpiBuffer data, int destination, int tag) {
    return switch (this) {
      case STANDARD -> comm.isend(data, destination, tag);
      case SYNCHRONOUS -> comm.issend(data, destination, tag);
      case BUFFERED -> comm.ibsend(data, destination, tag);
      case READY -> comm.irsend(data, destination, tag);
    };
  }
}
