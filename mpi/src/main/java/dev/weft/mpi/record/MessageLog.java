package dev.weft.mpi.record;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.CheckLayout.Event;
import dev.weft.mpi.record.CheckLayout.Fault;
import dev.weft.mpi.record.CheckLayout.Flow;
import dev.weft.mpi.record.CheckLayout.Payload;
import dev.weft.mpi.record.CheckLayout.Progress;
import dev.weft.mpi.record.RecordLayout.Header;

/**
 * What a rank writes down for weft to compare with the other ranks, and the faults that it sees.
 */
@SuppressWarnings("EnumOrdinal") // the ordinals are the file's format
final class MessageLog {
  private final RecordFile file;
  private long events;
  private int flows;
  private boolean adaptive;

  MessageLog(RecordFile file) {
    this.file = file;
  }

  /** A message without data matches any type. */
  static BasicType basic(Element type, long count) {
    if (count == 0) {
      return BasicType.UNTYPED;
    }
    return switch (type) {
      case BOOLEAN -> BasicType.C_BOOL;
      case BYTE -> BasicType.BYTE;
      case CHAR -> BasicType.UINT16_T;
      case SHORT -> BasicType.SHORT;
      case INT -> BasicType.INT;
      case LONG -> BasicType.LONG;
      case FLOAT -> BasicType.FLOAT;
      case DOUBLE -> BasicType.DOUBLE;
    };
  }

  void payload(long at, BasicType basic, long bytes) {
    file.putLong(at + Payload.SIZE, bytes);
    file.put(at + Payload.BASIC, basic.ordinal());
  }

  /** Gives the event's number. */
  long start(int kind, int site, long comm, int peer, int tag, BasicType basic, long bytes) {
    long at = Event.at(events);
    file.putLong(at + Event.COMM, comm);
    file.putLong(at + Event.BLOCKS, 0);
    payload(at + Event.PAYLOAD, basic, bytes);
    file.putPair(at + Event.PEER, peer, tag);
    file.putShortPair(at + Event.SITE, site, kind);
    file.put(at + Event.RECEIVED, 0);
    file.putLong(Progress.at(Progress.EVENTS), events + 1);
    return events++;
  }

  /** Notes that the rank went on only when this had ended. */
  void awaited(long event) {
    if (!adaptive && events - event <= Event.MOST) {
      file.putLong(Event.at(event) + Event.BLOCKS, events);
    }
  }

  void received(long event, int peer, int tag) {
    if (events - event <= Event.MOST) {
      file.putPair(Event.at(event) + Event.PEER, peer, tag);
      file.put(Event.at(event) + Event.RECEIVED, 1);
    }
  }

  /** From here on, other timing might have led the rank to other calls. */
  void adaptive() {
    if (!adaptive) {
      adaptive = true;
      file.flag(Header.ADAPTIVE);
    }
  }

  void idlePoll() {
    file.addLong(Progress.at(Progress.IDLE_EPOCHS), 2);
  }

  /** Notes that a send or a receive may or may not have moved a message. */
  void doubt(int kind, int site, long comm, int peer, int tag) {
    flow(kind | Entry.UNSURE, site, comm, peer, tag, BasicType.UNKNOWN);
  }

  void flow(int kind, int site, long comm, int peer, int tag, BasicType basic) {
    long key = comm + (((long) peer << 32) + tag) * 2053 + site;
    for (long index = (key * 0x9e3779b97f4a7c15L) >>> 40; ; index++) {
      long at = Flow.at(index & (Flow.MOST - 1));
      long messages = file.getLong(at + Flow.MESSAGES);
      if (messages == 0) {
        addFlow(at, kind, site, comm, peer, tag, basic);
        return;
      }
      if (file.getLong(at + Flow.COMM) == comm
          && file.get(at + Flow.PEER) == peer
          && file.get(at + Flow.TAG) == tag
          && file.getShort(at + Flow.SITE) == site
          && file.getShort(at + Flow.KIND) == kind
          && file.get(at + Flow.BASIC) == basic.ordinal()) {
        file.putLong(at + Flow.MESSAGES, messages + 1);
        return;
      }
    }
  }

  private void addFlow(long at, int kind, int site, long comm, int peer, int tag, BasicType basic) {
    if (flows == Flow.MOST_USED) {
      file.flag(Header.FLOWS_FULL);
      return;
    }
    flows++;
    file.putLong(at + Flow.COMM, comm);
    file.putPair(at + Flow.PEER, peer, tag);
    file.putShortPair(at + Flow.SITE, site, kind);
    file.put(at + Flow.BASIC, basic.ordinal());
    file.putLong(at + Flow.MESSAGES, 1);
  }

  void fault(FaultKind kind, int site, int otherSite) {
    int faults = file.get(Progress.at(Progress.FAULTS));
    for (int index = 0; index < faults; index++) {
      long at = Fault.at(index);
      if (file.get(at + Fault.KIND) == kind.ordinal()
          && file.getShort(at + Fault.SITE) == site
          && file.getShort(at + Fault.OTHER_SITE) == otherSite) {
        file.addLong(at + Fault.TIMES, 1);
        return;
      }
    }
    if (faults == Fault.MOST) {
      file.flag(Header.OVERFLOWED);
      return;
    }
    file.put(Fault.at(faults) + Fault.KIND, kind.ordinal());
    file.putShortPair(Fault.at(faults) + Fault.SITE, site, otherSite);
    file.putLong(Fault.at(faults) + Fault.TIMES, 1);
    file.put(Progress.at(Progress.FAULTS), faults + 1);
  }
}
