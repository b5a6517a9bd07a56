package mpi;

import dev.weft.mpi.MpiFile;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A file that ranks read and write together. The non-blocking calls, and those that end in {@code
 * Begin}, do their work at once.
 */
public final class File extends Handled {
  private static final Map<Integer, MpiFile.Mode> MODES =
      Map.of(
          MPI.MODE_RDONLY,
          MpiFile.Mode.RDONLY,
          MPI.MODE_WRONLY,
          MpiFile.Mode.WRONLY,
          MPI.MODE_RDWR,
          MpiFile.Mode.RDWR,
          MPI.MODE_CREATE,
          MpiFile.Mode.CREATE,
          MPI.MODE_EXCL,
          MpiFile.Mode.EXCL,
          MPI.MODE_DELETE_ON_CLOSE,
          MpiFile.Mode.DELETE_ON_CLOSE,
          MPI.MODE_APPEND,
          MpiFile.Mode.APPEND);

  private final MpiFile file;
  private final int amode;
  private Info info;
  private FileView view = new FileView(0, MPI.BYTE, MPI.BYTE, "native");

  /** Between a {@code Begin} and its {@code End}. */
  private @Nullable Status split;

  public File(Comm comm, String filename, int amode) {
    this(comm, filename, amode, MPI.INFO_NULL);
  }

  public File(Comm comm, String filename, int amode, Info info) {
    MpiFile.Mode[] modes =
        MODES.keySet().stream()
            .filter(bit -> (amode & bit) != 0)
            .map(MODES::get)
            .toArray(MpiFile.Mode[]::new);
    file =
        MPIException.translating(
            () -> MpiFile.open(comm.live(), Path.of(filename), Info.hints(info), modes));
    this.amode = amode;
    this.info = new Info(Info.hints(info));
    chosen = MPI.ERRORS_RETURN;
  }

  public void close() {
    run(file::close);
  }

  public static void delete(String filename) {
    try {
      Files.delete(Path.of(filename));
    } catch (IOException e) {
      throw new MPIException(
          e instanceof NoSuchFileException ? MPI.ERR_NO_SUCH_FILE : MPI.ERR_IO,
          "File.delete: " + e,
          e);
    }
  }

  public static void delete(String filename, Info info) {
    delete(filename);
  }

  public void setSize(long size) {
    run(() -> file.setSize(size));
  }

  public void preallocate(long size) {
    run(() -> file.preallocate(size));
  }

  public long getSize() {
    return ask(file::size);
  }

  public Group getGroup() {
    return new Group(ask(file::group));
  }

  public int getAMode() {
    return amode;
  }

  /** Only {@link #getInfo} sees hints that come after the file is opened. */
  public void setInfo(Info info) {
    this.info = new Info(Info.hints(info));
  }

  public Info getInfo() {
    return info.dup();
  }

  public void setView(long disp, Datatype etype, Datatype filetype, String datarep) {
    if (!datarep.equalsIgnoreCase("native") && !datarep.equalsIgnoreCase("internal")) {
      throw MPIException.leftOut("File.setView with datarep=" + datarep);
    }
    long start = disp == MPI.DISPLACEMENT_CURRENT ? getByteOffset(getPositionShared()) : disp;
    run(() -> file.setView(start, etype.layout(), filetype.layout()));
    view = new FileView(start, etype.dup(), filetype.dup(), datarep);
  }

  public void setView(long disp, Datatype etype, Datatype filetype, String datarep, Info info) {
    setView(disp, etype, filetype, datarep);
  }

  public FileView getView() {
    return new FileView(
        view.getDisp(), view.getEType().dup(), view.getFileType().dup(), view.getDataRep());
  }

  public Status readAt(long offset, Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.readAt(offset, Views.of(buf, count, type))));
  }

  public Request iReadAt(long offset, Buffer buf, int count, Datatype type) {
    return begin(() -> file.ireadAt(offset, Views.of(buf, count, type)));
  }

  public Status writeAt(long offset, Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.writeAt(offset, Views.of(buf, count, type))));
  }

  public Request iWriteAt(long offset, Buffer buf, int count, Datatype type) {
    return begin(() -> file.iwriteAt(offset, Views.of(buf, count, type)));
  }

  public Status readAtAll(long offset, Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.readAtAll(offset, Views.of(buf, count, type))));
  }

  public Request iReadAtAll(long offset, Buffer buf, int count, Datatype type) {
    return begin(() -> file.ireadAtAll(offset, Views.of(buf, count, type)));
  }

  public void readAtAllBegin(long offset, Object buf, int count, Datatype type) {
    split = readAtAll(offset, buf, count, type);
  }

  public Status readAtAllEnd(Object buf) {
    return end("readAtAllEnd");
  }

  public Status writeAtAll(long offset, Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.writeAtAll(offset, Views.of(buf, count, type))));
  }

  public Request iWriteAtAll(long offset, Buffer buf, int count, Datatype type) {
    return begin(() -> file.iwriteAtAll(offset, Views.of(buf, count, type)));
  }

  public void writeAtAllBegin(long offset, Object buf, int count, Datatype type) {
    split = writeAtAll(offset, buf, count, type);
  }

  public Status writeAtAllEnd(Object buf) {
    return end("writeAtAllEnd");
  }

  public Status read(Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.read(Views.of(buf, count, type))));
  }

  public Request iRead(Buffer buf, int count, Datatype type) {
    return begin(() -> file.iread(Views.of(buf, count, type)));
  }

  public Status write(Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.write(Views.of(buf, count, type))));
  }

  public Request iWrite(Buffer buf, int count, Datatype type) {
    return begin(() -> file.iwrite(Views.of(buf, count, type)));
  }

  public Status readAll(Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.readAll(Views.of(buf, count, type))));
  }

  public Request iReadAll(Buffer buf, int count, Datatype type) {
    return begin(() -> file.ireadAll(Views.of(buf, count, type)));
  }

  public void readAllBegin(Object buf, int count, Datatype type) {
    split = readAll(buf, count, type);
  }

  public Status readAllEnd(Object buf) {
    return end("readAllEnd");
  }

  public Status writeAll(Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.writeAll(Views.of(buf, count, type))));
  }

  public Request iWriteAll(Buffer buf, int count, Datatype type) {
    return begin(() -> file.iwriteAll(Views.of(buf, count, type)));
  }

  public void writeAllBegin(Object buf, int count, Datatype type) {
    split = writeAll(buf, count, type);
  }

  public Status writeAllEnd(Object buf) {
    return end("writeAllEnd");
  }

  public Status readShared(Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.readShared(Views.of(buf, count, type))));
  }

  public Request iReadShared(Buffer buf, int count, Datatype type) {
    return begin(() -> file.ireadShared(Views.of(buf, count, type)));
  }

  public Status writeShared(Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.writeShared(Views.of(buf, count, type))));
  }

  public Request iWriteShared(Buffer buf, int count, Datatype type) {
    return begin(() -> file.iwriteShared(Views.of(buf, count, type)));
  }

  public Status readOrdered(Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.readOrdered(Views.of(buf, count, type))));
  }

  public void readOrderedBegin(Object buf, int count, Datatype type) {
    split = readOrdered(buf, count, type);
  }

  public Status readOrderedEnd(Object buf) {
    return end("readOrderedEnd");
  }

  public Status writeOrdered(Object buf, int count, Datatype type) {
    return new Status(ask(() -> file.writeOrdered(Views.of(buf, count, type))));
  }

  public void writeOrderedBegin(Object buf, int count, Datatype type) {
    split = writeOrdered(buf, count, type);
  }

  public Status writeOrderedEnd(Object buf) {
    return end("writeOrderedEnd");
  }

  private Status end(String call) {
    Status status = split;
    if (status == null) {
      throw new MPIException(MPI.ERR_OTHER, call + ": no such operation has begun");
    }
    split = null;
    return status;
  }

  private long origin(int whence, Supplier<Long> current) {
    return switch (whence) {
      case MPI.SEEK_SET -> 0;
      case MPI.SEEK_CUR -> current.get();
      case MPI.SEEK_END -> file.end();
      default ->
          throw new MPIException(
              MPI.ERR_ARG, "whence=" + whence + " is none of SEEK_SET, SEEK_CUR and SEEK_END");
    };
  }

  public void seek(long offset, int whence) {
    run(() -> file.seek(origin(whence, file::position) + offset));
  }

  public void seekShared(long offset, int whence) {
    run(() -> file.seekShared(origin(whence, file::positionShared) + offset));
  }

  public long getPosition() {
    return ask(file::position);
  }

  public long getPositionShared() {
    return ask(file::positionShared);
  }

  public long getByteOffset(long offset) {
    return ask(() -> file.byteOffset(offset));
  }

  public int getTypeExtent(Datatype type) {
    return type.getExtent();
  }

  public void setAtomicity(boolean atomicity) {
    run(() -> file.setAtomicity(atomicity));
  }

  public boolean getAtomicity() {
    return file.isAtomic();
  }

  public void sync() {
    run(file::sync);
  }
}
