package dev.weft.diagnose.event;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The system's errors, with Linux's numbers and the words of {@code strerror}. */
public enum Errno {
  EPERM(1, "Operation not permitted"),
  ENOENT(2, "No such file or directory"),
  EIO(5, "Input/output error"),
  ENOEXEC(8, "Exec format error"),
  EBADF(9, "Bad file descriptor"),
  EAGAIN(11, "Resource temporarily unavailable"),
  ENOMEM(12, "Cannot allocate memory"),
  EACCES(13, "Permission denied"),
  EFAULT(14, "Bad address"),
  EBUSY(16, "Device or resource busy"),
  ENODEV(19, "No such device"),
  EINVAL(22, "Invalid argument"),
  EMFILE(24, "Too many open files"),
  ENOSPC(28, "No space left on device"),
  EROFS(30, "Read-only file system"),
  EPIPE(32, "Broken pipe"),
  ENAMETOOLONG(36, "File name too long"),
  ENOSYS(38, "Function not implemented"),
  EOPNOTSUPP(95, "Operation not supported"),
  EADDRINUSE(98, "Address already in use"),
  EADDRNOTAVAIL(99, "Cannot assign requested address"),
  ENETUNREACH(101, "Network is unreachable"),
  ECONNRESET(104, "Connection reset"),
  ETIMEDOUT(110, "Connection timed out"),
  ECONNREFUSED(111, "Connection refused"),
  EHOSTUNREACH(113, "No route to host"),
  ESTALE(116, "Stale file handle"),
  EDQUOT(122, "Disk quota exceeded");

  private static final Pattern NUMBER =
      Pattern.compile("\\berrno[\\s:=(]{1,4}-?(\\d{1,3})\\b", Pattern.CASE_INSENSITIVE);

  private final int number;
  private final String words;
  private final Pattern spelling;

  Errno(int number, String words) {
    this.number = number;
    this.words = words;
    spelling = Pattern.compile("(?i:" + words.replace(" ", "\\s+") + ")|\\b" + name() + "\\b");
  }

  /** The first that a text names: in words, by its symbol, or else by its number. */
  public static Optional<Errno> in(String text) {
    return Arrays.stream(values())
        .filter(errno -> errno.positionIn(text) >= 0)
        .min(Comparator.comparingInt(errno -> errno.positionIn(text)))
        .or(
            () ->
                NUMBER
                    .matcher(text)
                    .results()
                    .map(found -> Integer.parseInt(found.group(1)))
                    .flatMap(given -> Arrays.stream(values()).filter(e -> e.number == given))
                    .findFirst());
  }

  private int positionIn(String text) {
    Matcher matcher = spelling.matcher(text);
    return matcher.find() ? matcher.start() : -1;
  }

  public String words() {
    return words;
  }

  /** Whether it says by itself what is lacking, whichever call met it. */
  public boolean namesTheCause() {
    return switch (this) {
      case EPERM, ENOMEM, EACCES, EMFILE, ENOSPC, EROFS, EADDRINUSE, ESTALE, EDQUOT -> true;
      case ENETUNREACH, EHOSTUNREACH -> true;
      default -> false;
    };
  }

  /** Whether this is what a process sees when its peer has died. */
  public boolean followsADeath() {
    return this == EPIPE || this == ECONNRESET;
  }

  @JsonValue
  @Override
  public String toString() {
    return name();
  }
}
