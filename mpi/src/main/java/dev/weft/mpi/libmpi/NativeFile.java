package dev.weft.mpi.libmpi;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.TypeMap;
import dev.weft.mpi.libmpi.Abi.Constant;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** An {@code MPI_File} whose elementary type is one byte. */
final class NativeFile implements FileAccess {
  private static final long INTEL_SEEK_SET = 401;

  private final NativeEngine engine;
  private final Binding mpi;
  private final long file;
  private final long rawByte;
  private final Runnable close = this::close;

  NativeFile(NativeEngine engine, long comm, Path path, Set<Mode> modes, Map<String, String> info) {
    this.engine = engine;
    mpi = engine.mpi;
    rawByte = mpi.constant(Constant.RAW_BYTE);
    long amode =
        modes.stream().mapToLong(mode -> mpi.constant(Constant.valueOf("MODE_" + mode))).sum();
    // ROMIO, which all but Open MPI use, takes what stands before a colon for the name of a file
    // system.
    MemorySegment name =
        Arena.ofAuto()
            .allocateFrom(
                (!engine.isOpenMpi && path.toString().contains(":") ? "ufs:" : "") + path);
    try {
      // A file's handle is a pointer in every ABI.
      file =
          mpi.withInfo(
                  info,
                  hints ->
                      mpi.call(Function.FILE_OPEN)
                          .with(comm)
                          .buffer(name)
                          .with(amode, hints)
                          .result()
                          .run())
              .longAt(0);
    } catch (MpiException e) {
      throw new MpiException("open: " + path + ": " + e.getMessage());
    }
    engine.leftOpen.add(close);
  }

  @Override
  public void setView(long displacement, TypeMap fileType) {
    // Tiles of one byte would slow some libraries down, and a view without holes needs none.
    boolean whole = fileType.isDense() || fileType.size() == 0;
    long type = whole ? rawByte : engine.types.fileType(fileType);
    try {
      mpi.call(Function.FILE_SET_VIEW)
          .with(file, displacement + (whole ? fileType.trueLowerBound() : 0))
          .with(rawByte, type)
          .buffer(Arena.ofAuto().allocateFrom("native"))
          .with(mpi.constant(Constant.INFO_NULL))
          .run();
    } finally {
      if (!whole) {
        mpi.callOn(Function.TYPE_FREE, type);
      }
    }
  }

  @Override
  public long transfer(
      String name,
      boolean writes,
      Coordination coordination,
      long position,
      MemorySegment memory,
      long bytes) {
    Downcall call =
        switch (coordination) {
          case INDEPENDENT ->
              mpi.call(writes ? Function.FILE_WRITE_AT : Function.FILE_READ_AT)
                  .with(file, position);
          case COLLECTIVE ->
              mpi.call(writes ? Function.FILE_WRITE_AT_ALL : Function.FILE_READ_AT_ALL)
                  .with(file, position);
          case SHARED ->
              mpi.call(writes ? Function.FILE_WRITE_SHARED : Function.FILE_READ_SHARED).with(file);
        };
    long type = bytes > Integer.MAX_VALUE ? engine.types.of(Element.BYTE, bytes) : rawByte;
    call.buffer(memory).with(NativeTypes.count(bytes), type).status().run();
    // The status of a collective call may count what this rank has moved for the others.
    return bytes == 0 || coordination == Coordination.COLLECTIVE
        ? bytes
        : Math.clamp(mpi.bytesReceived(name, 0, call.statusAddress()), 0, bytes);
  }

  @Override
  public long sharedPosition() {
    return mpi.call(Function.FILE_GET_POSITION_SHARED).with(file).result().run().longAt(0);
  }

  @Override
  public long size() {
    return mpi.call(Function.FILE_GET_SIZE).with(file).result().run().longAt(0);
  }

  @Override
  public void control(Control kind, long value) {
    if (kind == Control.CLOSE) {
      close();
    } else {
      // Only a seek has the third parameter.
      mpi.call(Function.valueOf("FILE_" + kind)).with(file, value, seekSet()).run();
    }
  }

  /** Intel MPI 2021.17 numbers the three ways to seek otherwise than the standard ABI does. */
  private long seekSet() {
    return mpi.abi() == Abi.STANDARD && engine.version().contains(" 2021.17")
        ? INTEL_SEEK_SET
        : mpi.constant(Constant.SEEK_SET);
  }

  private void close() {
    engine.leftOpen.remove(close);
    mpi.callOn(Function.FILE_CLOSE, file);
  }
}
