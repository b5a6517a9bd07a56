package dev.weft.mpi.builtin;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.Operator.Predefined;
import dev.weft.mpi.engine.TypeMap;
import dev.weft.mpi.engine.WindowAccess;
import dev.weft.mpi.engine.WindowAccess.Synchronization;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file that each rank of one machine opens for itself. The ranks share the page cache, so a
 * collective access has nothing to gain over independent ones. The shared pointer is a window.
 */
final class BuiltinFile implements FileAccess {
  /** Arrays pass through a buffer of this size. */
  private static final int PIECE = 1 << 18;

  private interface Action {
    long run() throws IOException;
  }

  private final BuiltinContext context;
  private final Path path;
  private final boolean deleteOnClose;
  private final Set<StandardOpenOption> options = EnumSet.noneOf(StandardOpenOption.class);
  private final WindowAccess sharedPointer;
  private final MemorySegment bounce = Arena.ofAuto().allocate(PIECE);
  private @Nullable FileChannel opened;
  private long displacement;
  private TypeMap view = TypeMap.of(Element.BYTE);
  private boolean atomic;
  private boolean closed;

  BuiltinFile(BuiltinContext context, Path path, Set<Mode> modes) {
    this.context = context;
    this.path = path;
    deleteOnClose = modes.contains(Mode.DELETE_ON_CLOSE);

    if (!modes.contains(Mode.WRONLY)) {
      options.add(StandardOpenOption.READ);
    }
    if (!modes.contains(Mode.RDONLY)) {
      options.add(StandardOpenOption.WRITE);
    }
    if (context.rank() == 0 && modes.contains(Mode.CREATE)) {
      options.add(
          modes.contains(Mode.EXCL) ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
    }
    together("open", context.rank() == 0, () -> channel().size());
    together("open", context.rank() != 0, () -> channel().size());
    long[] sizes = new long[context.size()];
    sizes[0] = Long.BYTES;
    sharedPointer =
        context.createWindow(WindowAccess.Flavor.ALLOCATE, MemorySegment.NULL, sizes, Map.of());
  }

  /** An interrupt closes a channel, and must not cost the program its file. */
  private FileChannel channel() throws IOException {
    if (opened == null || !opened.isOpen()) {
      opened = FileChannel.open(path, options);
      options.removeAll(Set.of(StandardOpenOption.CREATE, StandardOpenOption.CREATE_NEW));
    }
    return opened;
  }

  boolean isClosed() {
    return closed;
  }

  @Override
  public void setView(long displacement, TypeMap fileType) {
    this.displacement = displacement;
    view = fileType;
    control(Control.SEEK_SHARED, 0);
  }

  @Override
  public long transfer(
      String call,
      boolean writes,
      Coordination coordination,
      long position,
      MemorySegment memory,
      long bytes) {
    long start = coordination == Coordination.SHARED ? pointer(Predefined.SUM, bytes) : position;
    return attempt(
        call,
        () -> {
          try (FileLock _ = atomic ? channel().lock(0, Long.MAX_VALUE, !writes) : null) {
            long shown =
                writes
                    ? bytes
                    : Math.clamp(
                        view.bytesBefore(channel().size() - displacement) - start, 0, bytes);
            view.visit(
                start,
                shown,
                (_, offset, length, repeats, stride, packed) -> {
                  for (long i = 0; i < repeats; i++) {
                    move(
                        call,
                        writes,
                        memory.asSlice(packed + i * length, length),
                        displacement + offset + i * stride);
                  }
                });
            return shown;
          }
        });
  }

  private void move(String call, boolean writes, MemorySegment block, long offset) {
    try {
      for (long done = 0; done < block.byteSize(); ) {
        MemorySegment piece = block.asSlice(done, Math.min(PIECE, block.byteSize() - done));
        MemorySegment direct = piece.isNative() ? piece : bounce.asSlice(0, piece.byteSize());
        if (writes && !piece.isNative()) {
          direct.copyFrom(piece);
        }
        int moved =
            writes
                ? channel().write(direct.asByteBuffer(), offset + done)
                : channel().read(direct.asByteBuffer(), offset + done);
        if (moved < 0) {
          throw new IOException("it became shorter during the read");
        }
        if (!writes && !piece.isNative()) {
          MemorySegment.copy(direct, 0, piece, 0, moved);
        }
        done += moved;
      }
    } catch (IOException e) {
      throw failure(call, e);
    }
  }

  @Override
  public long sharedPosition() {
    return pointer(Predefined.NO_OP, 0);
  }

  private long pointer(Predefined op, long value) {
    long[] previous = new long[1];
    sharedPointer.accumulate(
        MemorySegment.ofArray(new long[] {value}),
        MemorySegment.ofArray(previous),
        0,
        1,
        Element.LONG,
        op,
        0,
        0);
    return previous[0];
  }

  @Override
  public long size() {
    return attempt("size", () -> channel().size());
  }

  @Override
  public void control(Control kind, long value) {
    context.barrier();
    boolean first = context.rank() == 0;
    switch (kind) {
      case SEEK_SHARED -> together("seekShared", first, () -> pointer(Predefined.REPLACE, value));
      case SET_SIZE -> together("setSize", first, () -> extend(channel().truncate(value), value));
      case PREALLOCATE -> together("preallocate", first, () -> fillWithZeros(value));
      case SET_ATOMICITY -> atomic = value != 0;
      case SYNC ->
          together(
              "sync",
              first,
              () -> {
                channel().force(true);
                return 0;
              });
      case CLOSE -> {
        closed = true;
        sharedPointer.synchronize(Synchronization.FREE, 0, new int[0]);
        together(
            "close",
            true,
            () -> {
              channel().close();
              return first && deleteOnClose && Files.deleteIfExists(path) ? 1 : 0;
            });
      }
    }
  }

  private static long extend(FileChannel channel, long size) throws IOException {
    return channel.size() < size ? channel.write(ByteBuffer.allocate(1), size - 1) : 0;
  }

  private long fillWithZeros(long size) throws IOException {
    ByteBuffer zeros = ByteBuffer.allocate(PIECE);
    for (long at = channel().size(); at < size; ) {
      at += channel().write(zeros.clear().limit((int) Math.min(PIECE, size - at)), at);
    }
    return size;
  }

  /** Throws on all ranks if it fails on one. */
  private void together(String call, boolean acts, Action action) {
    MpiException own = null;
    try {
      if (acts) {
        attempt(call, action);
      }
    } catch (MpiException e) {
      own = e;
    }
    long[] failed = context.allgather(call, own == null ? 0 : 1);
    for (int rank = 0; rank < failed.length; rank++) {
      if (failed[rank] != 0) {
        throw own != null ? own : new MpiException(call + ": " + path + ": failed on rank " + rank);
      }
    }
  }

  private long attempt(String call, Action action) {
    boolean interrupted = Thread.interrupted();
    try {
      return action.run();
    } catch (IOException e) {
      throw failure(call, e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private MpiException failure(String call, IOException e) {
    String reason =
        switch (e) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException _ -> "the file exists";
          case FileSystemException other -> other.getReason();
          default -> Objects.requireNonNullElse(e.getMessage(), e.toString());
        };
    return new MpiException(call + ": " + path + ": " + reason);
  }
}
