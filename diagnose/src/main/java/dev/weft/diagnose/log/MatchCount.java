package dev.weft.diagnose.log;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How often a phrase matched, on which hosts, and where it did so last. */
public final class MatchCount {
  private final Set<String> hosts = new HashSet<>();
  private long count;
  private long lastLine;

  void add(@Nullable String host) {
    count++;
    if (host != null) {
      hosts.add(host);
    }
  }

  void add(MatchCount other, boolean withHosts) {
    count += other.count;
    if (withHosts) {
      hosts.addAll(other.hosts);
    }
  }

  void endsAt(long line) {
    lastLine = line;
  }

  long lastLine() {
    return lastLine;
  }

  public long count() {
    return count;
  }

  public Set<String> hosts() {
    return Collections.unmodifiableSet(hosts);
  }
}
