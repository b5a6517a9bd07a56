package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.FileAccess.Control;
import dev.weft.mpi.engine.FileAccess.Coordination;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file that the ranks of a communicator read and write together. Data lies in it as in memory, in
 * native byte order.
 *
 * <p><b>Views.</b> Each rank sees the file through its own {@linkplain #setView view}, at first as
 * plain bytes. Offsets and positions count the view's elementary type, and skip its holes.
 *
 * <p><b>Forms.</b> Methods with {@code At} take an offset; those with {@code Shared} and {@code
 * Ordered} use a pointer that all ranks share; the others use this rank's own. Those with {@code
 * All} and {@code Ordered} are collective, which lets the site's MPI join small pieces. A read
 * gives fewer items than its buffer has only at the end of the file. The non-blocking forms do
 * their work at once, and independently.
 */
public final class MpiFile implements AutoCloseable {
  /** How a file is opened: by exactly one of the first three, and any of the others. */
  public enum Mode {
    /** To read. */
    RDONLY,
    /** To write. */
    WRONLY,
    /** To read and write. */
    RDWR,
    /** Make it if it does not exist. One that exists keeps its contents. */
    CREATE,
    /** With {@link #CREATE}: fail if it exists. */
    EXCL,
    /** Delete it when it is closed. */
    DELETE_ON_CLOSE,
    /** Start all pointers at its end. */
    APPEND
  }

  /**
   * What a rank sees of a file: from byte {@code displacement} on, {@code filetype} again and
   * again.
   *
   * @param displacement where the first {@code filetype} starts, in bytes
   * @param etype the unit of offsets
   * @param filetype the pattern of {@code etype}s and holes
   */
  public record View(long displacement, Datatype etype, Datatype filetype) {}

  private static final long OWN_POINTER = -1;

  private final Handle handle;
  private final FileAccess access;
  private final Communicator comm;
  private final Path path;
  private final Set<Mode> modes;
  private volatile View view = new View(0, Datatype.BYTE, Datatype.BYTE);
  private volatile boolean atomic;

  /** This rank's pointer, in the bytes that its view shows. */
  private long pointer;

  private MpiFile(Communicator comm, FileAccess access, Path path, Set<Mode> modes) {
    this.comm = comm;
    this.access = access;
    this.path = path;
    this.modes = modes;
    handle =
        new Handle(
            comm.member.job,
            "file",
            () -> {
              comm.close();
              access.control(Control.CLOSE, 0);
            });
  }

  /**
   * Opens a file. Collective: all ranks name the same file and the same modes.
   *
   * @throws MpiException on all ranks, if it cannot be opened
   */
  public static MpiFile open(Communicator comm, Path path, Mode... modes) {
    return open(comm, path, Map.of(), modes);
  }

  /**
   * As {@link #open(Communicator, Path, Mode...)}, with hints for the site's MPI, such as {@code
   * striping_factor}.
   */
  public static MpiFile open(
      Communicator comm, Path path, Map<String, String> info, Mode... modes) {
    String call = "MpiFile.open";
    comm.member.requireOneGroup(call);
    Set<Mode> all = Set.copyOf(List.of(modes));
    if (Stream.of(Mode.RDONLY, Mode.WRONLY, Mode.RDWR).filter(all::contains).count() != 1) {
      throw refuse(
          call,
          "modes=%s must have exactly one of RDONLY, WRONLY and RDWR",
          Arrays.toString(modes));
    }
    if (all.contains(Mode.CREATE) ? all.contains(Mode.RDONLY) : all.contains(Mode.EXCL)) {
      throw refuse(
          call,
          "modes=%s: CREATE needs write access, and EXCL needs CREATE",
          Arrays.toString(modes));
    }
    Set<FileAccess.Mode> asked =
        all.stream()
            .filter(mode -> mode != Mode.APPEND)
            .map(mode -> FileAccess.Mode.valueOf(mode.name()))
            .collect(Collectors.toSet());
    MpiFile file =
        comm.member.collectively(
            call,
            () -> {
              FileAccess access = comm.member.context.openFile(path, asked, Map.copyOf(info));
              return new MpiFile(new Communicator(comm.twin()), access, path, all);
            });
    if (all.contains(Mode.APPEND)) {
      long end = file.comm.allreduce(file.size(), Op.MIN);
      file.seek(end);
      file.seekShared(end);
    }
    return file;
  }

  /**
   * Sets this rank's view, and all pointers to 0. Collective; the {@code etype}s must have one
   * size.
   */
  public void setView(long displacement, Datatype etype, Datatype filetype) {
    try (Operation op = handle.beginCollective("setView", true)) {
      Arguments.count(op.call, "displacement", displacement);
      if (etype.byteSize() == 0 || filetype.byteSize() % etype.byteSize() != 0) {
        throw refuse(op.call, "filetype=%s is not made of etype=%s", filetype, etype);
      }
      if (!filetype.map.isAscending()) {
        throw refuse(
            op.call, "the blocks of filetype=%s overlap, or are not in ascending order", filetype);
      }
      access.setView(displacement, filetype.map);
      view = new View(displacement, etype, filetype);
      pointer = 0;
    }
  }

  /** This rank's view. */
  public View view() {
    return view;
  }

  /** How it was opened. */
  public Set<Mode> modes() {
    return modes;
  }

  /** The processes that have opened it. */
  public Group group() {
    return comm.group();
  }

  /** Reads at this rank's pointer, and moves that on. */
  public Status read(MpiBuffer into) {
    return transfer("read", false, Coordination.INDEPENDENT, OWN_POINTER, into);
  }

  /** The non-blocking form of {@link #read}. */
  public Request iread(MpiBuffer into) {
    return done("iread", read(into));
  }

  /** Writes at this rank's pointer, and moves that on. */
  public Status write(MpiBuffer data) {
    return transfer("write", true, Coordination.INDEPENDENT, OWN_POINTER, data);
  }

  /** The non-blocking form of {@link #write}. */
  public Request iwrite(MpiBuffer data) {
    return done("iwrite", write(data));
  }

  /** Reads at this rank's pointer, and moves that on. Collective. */
  public Status readAll(MpiBuffer into) {
    return transfer("readAll", false, Coordination.COLLECTIVE, OWN_POINTER, into);
  }

  /** The non-blocking form of {@link #readAll}. */
  public Request ireadAll(MpiBuffer into) {
    return done("iread", read(into));
  }

  /** Writes at this rank's pointer, and moves that on. Collective. */
  public Status writeAll(MpiBuffer data) {
    return transfer("writeAll", true, Coordination.COLLECTIVE, OWN_POINTER, data);
  }

  /** The non-blocking form of {@link #writeAll}. */
  public Request iwriteAll(MpiBuffer data) {
    return done("iwrite", write(data));
  }

  /** Reads at an offset. */
  public Status readAt(long offset, MpiBuffer into) {
    return transfer("readAt", false, Coordination.INDEPENDENT, inBytes("readAt", offset), into);
  }

  /** The non-blocking form of {@link #readAt}. */
  public Request ireadAt(long offset, MpiBuffer into) {
    return done("ireadAt", readAt(offset, into));
  }

  /** Writes at an offset. */
  public Status writeAt(long offset, MpiBuffer data) {
    return transfer("writeAt", true, Coordination.INDEPENDENT, inBytes("writeAt", offset), data);
  }

  /** The non-blocking form of {@link #writeAt}. */
  public Request iwriteAt(long offset, MpiBuffer data) {
    return done("iwriteAt", writeAt(offset, data));
  }

  /** Reads at an offset. Collective. */
  public Status readAtAll(long offset, MpiBuffer into) {
    return transfer(
        "readAtAll", false, Coordination.COLLECTIVE, inBytes("readAtAll", offset), into);
  }

  /** The non-blocking form of {@link #readAtAll}. */
  public Request ireadAtAll(long offset, MpiBuffer into) {
    return done("ireadAt", readAt(offset, into));
  }

  /** Writes at an offset. Collective. */
  public Status writeAtAll(long offset, MpiBuffer data) {
    return transfer(
        "writeAtAll", true, Coordination.COLLECTIVE, inBytes("writeAtAll", offset), data);
  }

  /** The non-blocking form of {@link #writeAtAll}. */
  public Request iwriteAtAll(long offset, MpiBuffer data) {
    return done("iwriteAt", writeAt(offset, data));
  }

  /** Reads at the shared pointer, and moves that on atomically. */
  public Status readShared(MpiBuffer into) {
    return transfer("readShared", false, Coordination.SHARED, 0, into);
  }

  /** The non-blocking form of {@link #readShared}. */
  public Request ireadShared(MpiBuffer into) {
    return done("ireadShared", readShared(into));
  }

  /** Writes at the shared pointer, and moves that on atomically. */
  public Status writeShared(MpiBuffer data) {
    return transfer("writeShared", true, Coordination.SHARED, 0, data);
  }

  /** The non-blocking form of {@link #writeShared}. */
  public Request iwriteShared(MpiBuffer data) {
    return done("iwriteShared", writeShared(data));
  }

  /** Reads at the shared pointer, each rank after those below it. Collective. */
  public Status readOrdered(MpiBuffer into) {
    return ordered("readOrdered", false, into);
  }

  /** Writes at the shared pointer, each rank after those below it. Collective. */
  public Status writeOrdered(MpiBuffer data) {
    return ordered("writeOrdered", true, data);
  }

  /** This rank's pointer. */
  public long position() {
    try (Operation _ = handle.begin("position", true)) {
      return pointer / view.etype.byteSize();
    }
  }

  /** Sets this rank's pointer. */
  public void seek(long offset) {
    try (Operation op = handle.begin("seek", true)) {
      pointer = inBytes(op.call, offset);
    }
  }

  /** The shared pointer. */
  public long positionShared() {
    try (Operation _ = handle.begin("positionShared", true)) {
      return access.sharedPosition() / view.etype.byteSize();
    }
  }

  /** Sets the shared pointer. Collective: all ranks pass the same offset. */
  public void seekShared(long offset) {
    control("seekShared", Control.SEEK_SHARED, inBytes("seekShared", offset));
  }

  /** The offset that follows the last {@code etype} which this rank's view shows of the file. */
  public long end() {
    return Math.ceilDiv(
        view.filetype.map.bytesBefore(size() - view.displacement), view.etype.byteSize());
  }

  /** Where in the file an offset of the view lies, in bytes. */
  public long byteOffset(long offset) {
    long[] found = {view.displacement};
    view.filetype.map.visit(
        inBytes("byteOffset", offset),
        Math.min(1, view.filetype.byteSize()),
        (_, at, _, _, _, _) -> found[0] += at);
    return found[0];
  }

  /** The file's size in bytes. */
  public long size() {
    try (Operation _ = handle.begin("size", true)) {
      return access.size();
    }
  }

  /** Cuts or extends the file to so many bytes. Collective. */
  public void setSize(long bytes) {
    requireAccess("setSize", true);
    control("setSize", Control.SET_SIZE, Arguments.count("setSize", "bytes", bytes));
  }

  /** Sees to it that the disk has room for the first so many bytes. Collective. */
  public void preallocate(long bytes) {
    requireAccess("preallocate", true);
    control("preallocate", Control.PREALLOCATE, Arguments.count("preallocate", "bytes", bytes));
  }

  /** Whether accesses of different ranks to the same bytes happen one after the other. */
  public boolean isAtomic() {
    return atomic;
  }

  /** Sets {@link #isAtomic}, which is false at first. Collective. */
  public void setAtomicity(boolean atomic) {
    control("setAtomicity", Control.SET_ATOMICITY, atomic ? 1 : 0);
    this.atomic = atomic;
  }

  /** Writes all data to the disk, and shows each rank what the others have written. Collective. */
  public void sync() {
    // Open MPI refuses it on a file that is only read.
    if (!modes.contains(Mode.RDONLY)) {
      control("sync", Control.SYNC, 0);
    }
  }

  /**
   * Closes the file. Collective: it waits for all ranks, even while an exception leaves a {@code
   * try}. Closing it again does nothing, and one that is left open is closed with the job.
   */
  @Override
  public void close() {
    if (handle.isOpen()) {
      comm.barrier();
      handle.close();
    }
  }

  @Override
  public String toString() {
    return "MpiFile[" + path + "]";
  }

  /** Between barriers, since an MPI may let one rank act while another still uses the old state. */
  private void control(String call, Control kind, long value) {
    try (Operation _ = handle.beginCollective(call, true)) {
      comm.barrier();
      access.control(kind, value);
      comm.barrier();
    }
  }

  private Request done(String call, Status status) {
    try (Operation op = handle.begin(call, false)) {
      return op.done(status);
    }
  }

  private Status ordered(String call, boolean writes, MpiBuffer buffer) {
    long[] all = new long[2 * comm.size()];
    try (Operation _ = handle.beginCollective(call, true)) {
      check(call, writes, buffer);
      comm.barrier();
      comm.allgather(
          MpiBuffer.of(
              new long[] {comm.rank() == 0 ? access.sharedPosition() : 0, buffer.byteSize()}),
          MpiBuffer.of(all));
    }
    long start = Arrays.stream(all, 0, 2 * comm.rank() + 1).sum();
    Status status = transfer(call, writes, Coordination.COLLECTIVE, start, buffer);
    control(call, Control.SEEK_SHARED, Arrays.stream(all).sum());
    return status;
  }

  /** {@code position} is in bytes, or {@link #OWN_POINTER}. */
  private Status transfer(
      String call, boolean writes, Coordination coordination, long position, MpiBuffer buffer) {
    try (Operation op =
        coordination == Coordination.COLLECTIVE
            ? handle.beginCollective(call, true)
            : handle.begin(call, true)) {
      check(call, writes, buffer);
      long start = position == OWN_POINTER ? pointer : position;
      long bytes = buffer.byteSize();
      if (!writes && coordination != Coordination.SHARED) {
        // Not every MPI notices the end of the file in a collective read, or through a view with
        // holes.
        bytes =
            Math.clamp(
                view.filetype.map.bytesBefore(access.size() - view.displacement) - start, 0, bytes);
      }
      pointer += position == OWN_POINTER ? bytes : 0;
      // An MPI may count bytes that it has not read, so a stand-in starts as a copy.
      MemorySegment memory = (writes ? op.input : op.output).read(buffer, false);
      long moved = access.transfer(call, writes, coordination, start, memory, bytes);
      op.output.deliver(call, moved);
      return new Status(moved, buffer.datatype());
    }
  }

  private void check(String call, boolean writes, MpiBuffer buffer) {
    requireAccess(call, writes);
    long bytes =
        (writes
                ? Arguments.readable(call, "data", buffer)
                : Arguments.writable(call, "into", buffer))
            .byteSize();
    if (bytes % view.etype.byteSize() != 0) {
      throw refuse(call, "%s is not a whole number of etype=%s", buffer, view.etype);
    }
    if (bytes > 0 && view.filetype.byteSize() == 0) {
      throw refuse(call, "the view of this rank shows nothing of the file");
    }
  }

  private void requireAccess(String call, boolean writes) {
    Mode other = writes ? Mode.RDONLY : Mode.WRONLY;
    if (modes.contains(other)) {
      throw refuse(call, "%s was opened %s", path, other);
    }
  }

  private long inBytes(String call, long offset) {
    if (offset < 0
        || offset > Long.MAX_VALUE / 2 / Math.max(view.etype.byteSize(), view.filetype.extent())) {
      throw refuse(call, "offset=%d is out of range", offset);
    }
    return offset * view.etype.byteSize();
  }
}
