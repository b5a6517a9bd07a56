package dev.weft.mpi.builtin.message;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.memory.Block;
import dev.weft.mpi.memory.BlockPool;
import dev.weft.mpi.memory.Copy;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps MPI's rules of order: a message takes the oldest receive that it matches, and a receive the
 * oldest message. Both wait in a queue for each source, so a busy peer does not slow the others.
 */
public final class Matcher {
  /** About what an arrival costs besides its data. */
  private static final long OVERHEAD = 256;

  private static final int MOST_SPARES = 1024;

  /** What waits for, or came from, one rank. */
  private static final class Source {
    final IntrusiveQueue<Receive> receives = new IntrusiveQueue<>();
    final IntrusiveQueue<UnexpectedMessage> arrivals = new IntrusiveQueue<>();
    long backlog;
  }

  private final Source[] sources;
  private final IntrusiveQueue<Receive> wildcards = new IntrusiveQueue<>();
  private final ArrayDeque<UnexpectedMessage> spares = new ArrayDeque<>();
  private final BlockPool blocks;
  private List<Link> links = List.of();
  private long clock;

  public Matcher(int ranks, BlockPool blocks) {
    sources = Stream.generate(Source::new).limit(ranks).toArray(Source[]::new);
    this.blocks = blocks;
  }

  void connect(List<Link> links) {
    this.links = links;
  }

  void post(Receive receive) {
    UnexpectedMessage arrival = find(receive.peer, receive.context, receive.tag);
    if (arrival == null) {
      receive.order = clock++;
      queueOf(receive).add(receive);
    } else {
      consume(take(arrival), receive);
    }
  }

  /** Whether the next message from {@code source} is the first that a new receive could get. */
  boolean isClear(int source) {
    Source queues = sources[source];
    return queues.arrivals.isEmpty() && queues.receives.isEmpty() && wildcards.isEmpty();
  }

  /** Says whether the receive was still unmatched. */
  boolean withdraw(Receive receive) {
    return queueOf(receive).remove(receive);
  }

  /** The message that a receive with this envelope would get, if it has arrived. */
  @Nullable UnexpectedMessage find(int source, int context, int tag) {
    if (source != Mpi.ANY_SOURCE) {
      return firstArrival(sources[source].arrivals, context, tag);
    }
    UnexpectedMessage oldest = null;
    for (Source each : sources) {
      UnexpectedMessage arrival = firstArrival(each.arrivals, context, tag);
      if (arrival != null && (oldest == null || arrival.order < oldest.order)) {
        oldest = arrival;
      }
    }
    return oldest;
  }

  /** A message has come with its data, which the link needs back when this returns. */
  public void deliver(
      int source,
      int context,
      int tag,
      int signature,
      long length,
      MemorySegment data,
      long offset) {
    Receive receive = claim(source, context, tag, signature, length);
    if (receive != null) {
      receive.fill(data, offset);
      return;
    }
    Block payload = blocks.take(length);
    Copy.bytes(data, offset, payload.memory(), 0, length);
    hold(source, context, tag, signature, length).payload = payload;
    account(source, payload.memory().byteSize() + OVERHEAD);
  }

  /** A message has been announced, and its data will be fetched when a receive matches it. */
  public void announce(
      int source, int context, int tag, int signature, long length, int id, long location) {
    Receive receive = claim(source, context, tag, signature, length);
    if (receive != null) {
      links.get(source).fetch(receive, id, location);
      return;
    }
    UnexpectedMessage arrival = hold(source, context, tag, signature, length);
    arrival.id = id;
    arrival.location = location;
  }

  private @Nullable Receive claim(int source, int context, int tag, int signature, long length) {
    Receive named = firstReceive(sources[source].receives, context, tag);
    Receive wild = firstReceive(wildcards, context, tag);
    Receive receive = wild == null || (named != null && named.order < wild.order) ? named : wild;
    if (receive != null) {
      queueOf(receive).remove(receive);
      receive.match(source, tag, signature, length);
    }
    return receive;
  }

  private UnexpectedMessage hold(int source, int context, int tag, int signature, long length) {
    UnexpectedMessage arrival = spares.isEmpty() ? new UnexpectedMessage() : spares.removeLast();
    arrival.peer = source;
    arrival.context = context;
    arrival.tag = tag;
    arrival.signature = signature;
    arrival.length = length;
    arrival.order = clock++;
    sources[source].arrivals.add(arrival);
    return arrival;
  }

  /** Takes a message out of its queue, so that only {@link #consume} can receive it. */
  UnexpectedMessage take(UnexpectedMessage arrival) {
    sources[arrival.peer].arrivals.remove(arrival);
    return arrival;
  }

  void consume(UnexpectedMessage arrival, Receive receive) {
    receive.match(arrival.peer, arrival.tag, arrival.signature, arrival.length);
    Block payload = arrival.payload;
    if (payload == null) {
      links.get(arrival.peer).fetch(receive, arrival.id, arrival.location);
    } else {
      receive.fill(payload.memory(), 0);
      account(arrival.peer, -payload.memory().byteSize() - OVERHEAD);
      blocks.give(payload);
      arrival.payload = null;
    }
    if (spares.size() < MOST_SPARES) {
      spares.addLast(arrival);
    }
  }

  private void account(int source, long bytes) {
    sources[source].backlog += bytes;
    links.get(source).reportBacklog(sources[source].backlog);
  }

  private IntrusiveQueue<Receive> queueOf(Receive receive) {
    return receive.peer == Mpi.ANY_SOURCE ? wildcards : sources[receive.peer].receives;
  }

  private static @Nullable Receive firstReceive(
      IntrusiveQueue<Receive> queue, int context, int tag) {
    Receive at = queue.first();
    while (at != null && !(at.context == context && (at.tag == tag || at.tag == Mpi.ANY_TAG))) {
      at = queue.after(at);
    }
    return at;
  }

  private static @Nullable UnexpectedMessage firstArrival(
      IntrusiveQueue<UnexpectedMessage> queue, int context, int tag) {
    UnexpectedMessage at = queue.first();
    while (at != null && !(at.context == context && (at.tag == tag || tag == Mpi.ANY_TAG))) {
      at = queue.after(at);
    }
    return at;
  }
}
