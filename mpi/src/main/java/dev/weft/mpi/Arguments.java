package dev.weft.mpi;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.TypeMap;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The rules for arguments. Each check is small enough to inline; its message is built apart. */
final class Arguments {
  private Arguments() {}

  static MpiBuffer readable(String call, String name, @Nullable MpiBuffer buffer) {
    if (buffer == null || !buffer.isOpen()) {
      throw unusable(call, name, buffer);
    }
    return buffer;
  }

  static MpiBuffer writable(String call, String name, @Nullable MpiBuffer buffer) {
    if (buffer == null || !buffer.isOpen() || buffer.isReadOnly()) {
      throw unusable(call, name, buffer);
    }
    return buffer;
  }

  static MpiException unusable(String call, String name, @Nullable MpiBuffer buffer) {
    if (buffer == null) {
      return refuse(call, "%s is null", name);
    }
    return buffer.isOpen()
        ? refuse(call, "%s is read-only", name)
        : refuse(call, "%s is closed, or confined to another thread", name);
  }

  /** For a buffer that a window fills later, on whichever thread then synchronizes. */
  static MpiBuffer writableByAny(String call, String name, @Nullable MpiBuffer buffer, Job job) {
    MpiBuffer checked = writable(call, name, buffer);
    if (job.isThreaded && checked.isConfined()) {
      throw refuse(call, "%s is confined to one thread, but any may synchronize the window", name);
    }
    return checked;
  }

  static void rank(String call, String name, int rank, int size) {
    if (rank < 0 || rank >= size) {
      throw notARank(call, name, rank, size);
    }
  }

  private static MpiException notARank(String call, String name, int rank, int size) {
    return refuse(call, "%s=%s is not a rank from 0 to %d", name, spell(rank), size - 1);
  }

  static void tag(String call, String name, int tag, int limit) {
    if (tag < 0 || tag > limit) {
      throw notATag(call, name, tag, limit);
    }
  }

  private static MpiException notATag(String call, String name, int tag, int limit) {
    return refuse(call, "%s=%s is not a tag from 0 to %d", name, spell(tag), limit);
  }

  static long count(String call, String name, long count) {
    if (count < 0) {
      throw refuse(call, "%s=%d is negative", name, count);
    }
    return count;
  }

  /** An array or a list must have an entry for each of so many things. */
  static void entries(String call, String name, int length, int expected, String things) {
    if (length != expected) {
      throw refuse(call, "%s has %d entries, but there are %d %s", name, length, expected, things);
    }
  }

  /** {@code buffer} must hold {@code shares} times as many elements as {@code share}, alike. */
  static void spans(
      String call, String name, MpiBuffer buffer, int shares, String shareName, MpiBuffer share) {
    sameType(call, name, buffer, shareName, share);
    if (buffer.byteSize() != shares * share.byteSize()) {
      throw refuse(
          call,
          "%s has count=%d, but needs %d, as %s has count=%d%s",
          name,
          buffer.count(),
          buffer.datatype().items(shares * share.byteSize()),
          shareName,
          share.count(),
          shares == 1 ? "" : " for each of " + shares + " ranks");
    }
  }

  /** Mixed elements are not compared. */
  static void sameType(String call, String name, MpiBuffer one, String otherName, MpiBuffer other) {
    TypeMap a = one.datatype().map;
    TypeMap b = other.datatype().map;
    if (a.element() != b.element()
        && !a.isMixed()
        && !b.isMixed()
        && a.size() > 0
        && b.size() > 0) {
      throw refuse(
          call,
          "%s has datatype=%s, but %s has datatype=%s",
          name,
          one.datatype(),
          otherName,
          other.datatype());
    }
  }

  /** The message that {@code envelope} describes must have fitted {@code into}. */
  static void received(String call, MpiBuffer into, Envelope envelope) {
    if (envelope.truncated
        || envelope.otherType != null
        || !into.datatype().element.divides(envelope.bytes)) {
      throw misfit(call, into, envelope);
    }
  }

  private static MpiException misfit(String call, MpiBuffer into, Envelope envelope) {
    String message = "the message from rank " + envelope.source + " with tag " + envelope.tag;
    if (envelope.otherType != null) {
      return refuse(
          call,
          "%s has datatype=%s, but into has datatype=%s",
          message,
          envelope.otherType,
          into.datatype());
    }
    return envelope.truncated
        ? refuse(call, "%s was truncated: into has only count=%d", message, into.count())
        : refuse(
            call,
            "%s has %d bytes, which does not fit datatype=%s of into",
            message,
            envelope.bytes,
            into.datatype());
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static MpiException refuse(String call, String format, @Nullable Object... values) {
    return new MpiException(call + ": " + String.format(Locale.ROOT, format, values));
  }

  private static String spell(int value) {
    return switch (value) {
      case Mpi.ANY_SOURCE -> "ANY_SOURCE";
      case Mpi.ANY_TAG -> "ANY_TAG";
      case Mpi.PROC_NULL -> "PROC_NULL";
      case Mpi.UNDEFINED -> "UNDEFINED";
      case Mpi.ROOT -> "ROOT";
      default -> Integer.toString(value);
    };
  }
}
