package dev.weft.diagnose.log;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Takes the bytes of one log, from a file or from a running job, and makes a {@link Log} of them. A
 * log that fits one chunk is kept whole. A longer one is scanned on several cores, every byte of
 * it, and reduced to an {@link Excerpt}.
 */
public final class LogSink extends OutputStream {
  /** In bytes. */
  public static final int USUAL_CHUNK = 256 << 10;

  /** Its own bytes are as many as those of each margin. */
  public static final int SMALLEST_CHUNK = 3 * Chunk.MARGIN;

  private static final int STDIO_BLOCK = 4096;
  private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());
  private static final int MOST_PENDING = 8 * THREADS;

  private final String source;
  private final PhraseIndex phraseIndex;
  private final RuntimeLines runtime;
  private final int capacity;
  private final Excerpt excerpt;
  private final Deque<CompletableFuture<ChunkScanner.Scan>> pending = new ArrayDeque<>();
  private final ConcurrentLinkedQueue<ChunkScanner> idleScanners = new ConcurrentLinkedQueue<>();
  private @Nullable ExecutorService threads;
  private byte[] buffer;
  private int filled;
  private long offset;

  public LogSink(String source, PhraseIndex phraseIndex, RuntimeLines runtime, int chunkBytes) {
    this.source = source;
    this.phraseIndex = phraseIndex;
    this.runtime = runtime;
    capacity = Math.max(SMALLEST_CHUNK, chunkBytes);
    buffer = new byte[capacity];
    excerpt = new Excerpt(phraseIndex, capacity / 4);
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  @Override
  public synchronized void write(byte[] bytes, int from, int length) {
    for (int done = 0; done < length; ) {
      int step = Math.min(length - done, makeRoom());
      System.arraycopy(bytes, from + done, buffer, filled, step);
      filled += step;
      done += step;
    }
  }

  /** Like writing all of the stream, with one copy fewer. */
  public synchronized void readAll(InputStream in) throws IOException {
    for (int step = 0; step >= 0; ) {
      filled += step;
      int room = makeRoom();
      step = in.read(buffer, filled, room);
    }
  }

  /** Ends the log. Nothing may be written afterwards. */
  public synchronized Log finish() {
    Log.End end = end();
    if (offset == 0) {
      List<Line> lines = LineCleaner.whole(source, Arrays.copyOf(buffer, filled));
      return new Log(source, lines, phraseIndex, runtime, Map.of(), end);
    }
    submit(filled);
    while (!pending.isEmpty()) {
      ChunkScanner.Scan scan = pending.remove().join();
      excerpt.add(scan, excerpt.tailOf(scan.chunk(), offset + filled));
    }
    close();
    List<Line> lines = new ArrayList<>();
    List<Excerpt.Passage> passages = excerpt.passages();
    for (int i = 0; i < passages.size(); i++) {
      Excerpt.Passage passage = passages.get(i);
      boolean last = i == passages.size() - 1;
      lines.addAll(
          LineCleaner.part(source, passage.firstLine, passage.toByteArray(), i > 0, !last));
    }
    return new Log(source, lines, phraseIndex, runtime, excerpt.tallies(), end);
  }

  private Log.End end() {
    int last = filled - 1;
    last -= last > 0 && buffer[last] == 0 ? 1 : 0; // UTF-16 with no byte order mark
    if (last < 0 || buffer[last] == '\n' || buffer[last] == '\r') {
      return Log.End.LINE_BREAK;
    }
    return (offset + filled) % STDIO_BLOCK == 0 ? Log.End.FULL_BLOCK : Log.End.NO_LINE_BREAK;
  }

  @Override
  public synchronized void close() {
    if (threads != null) {
      threads.close();
    }
  }

  private int makeRoom() {
    if (filled == capacity) {
      byte[] next = pending.size() < MOST_PENDING ? new byte[capacity] : finishOldest();
      int overlap = 2 * Chunk.MARGIN;
      System.arraycopy(buffer, filled - overlap, next, 0, overlap);
      submit(filled - Chunk.MARGIN);
      buffer = next;
      offset += filled - overlap;
      filled = overlap;
    }
    return capacity - filled;
  }

  /** With this many chunks behind it, the oldest holds none of the log's tail. */
  private byte[] finishOldest() {
    ChunkScanner.Scan scan = pending.remove().join();
    excerpt.add(scan, 0);
    return scan.chunk().bytes();
  }

  private void submit(int ownEnd) {
    if (threads == null) {
      threads = Executors.newFixedThreadPool(THREADS, Thread.ofPlatform().daemon().factory());
    }
    Chunk chunk = new Chunk(buffer, filled, offset, offset == 0 ? 0 : Chunk.MARGIN, ownEnd);
    pending.add(CompletableFuture.supplyAsync(() -> scan(chunk), threads));
  }

  private ChunkScanner.Scan scan(Chunk chunk) {
    ChunkScanner idle = idleScanners.poll();
    ChunkScanner scanner =
        idle == null ? new ChunkScanner(phraseIndex, runtime, excerpt, capacity) : idle;
    ChunkScanner.Scan scan = scanner.scan(chunk);
    idleScanners.add(scanner);
    return scan;
  }
}
