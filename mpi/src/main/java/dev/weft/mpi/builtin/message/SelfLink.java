package dev.weft.mpi.builtin.message;

/** A rank's way to itself. It buffers a standard send of any size: waiting could only deadlock. */
public final class SelfLink implements Link {
  private final int rank;
  private final Matcher matcher;
  private final Rendezvous unmatched = new Rendezvous();

  public SelfLink(int rank, Matcher matcher) {
    this.rank = rank;
    this.matcher = matcher;
  }

  @Override
  public void send(Send send) {
    if (send.synchronous) {
      matcher.announce(
          rank, send.context, send.tag, send.signature, send.bytes, unmatched.add(send), 0);
    } else {
      matcher.deliver(
          rank, send.context, send.tag, send.signature, send.bytes, send.memory, send.offset);
      send.done = true;
    }
  }

  @Override
  public void fetch(Receive receive, int id, long location) {
    Send send = unmatched.remove(id);
    receive.fill(send.memory, send.offset);
    send.done = true;
  }

  @Override
  public boolean poll() {
    return false;
  }

  @Override
  public boolean isBlocked() {
    return false;
  }

  @Override
  public void reportBacklog(long bytes) {}
}
