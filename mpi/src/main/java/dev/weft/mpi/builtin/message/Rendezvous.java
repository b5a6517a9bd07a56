package dev.weft.mpi.builtin.message;

/** The sends that have been announced and wait for an answer, by number. */
public final class Rendezvous {
  /** Answers mostly come in order, so the one sought is mostly the first. */
  private final IntrusiveQueue<Send> sends = new IntrusiveQueue<>();

  private int nextId;

  public int add(Send send) {
    send.id = nextId++;
    sends.add(send);
    return send.id;
  }

  public Send remove(int id) {
    Send send = get(id);
    sends.remove(send);
    return send;
  }

  public Send get(int id) {
    for (Send send = sends.first(); send != null; send = sends.after(send)) {
      if (send.id == id) {
        return send;
      }
    }
    throw new IllegalStateException("an answer to no send: id=" + id);
  }
}
