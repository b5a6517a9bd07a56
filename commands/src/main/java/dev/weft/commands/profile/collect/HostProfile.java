package dev.weft.commands.profile.collect;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.shared.record.RawCallSite;
import dev.weft.commands.shared.usage.HostUsage;
import java.util.List;

/**
 * All that one host knows of the job so far. Each report replaces the one before.
 *
 * @param living how many of its ranks have not ended
 * @param size of the world; 0 without a record
 * @param sampledShare of the ranks' calls' bytes, the part that the sockets' counts can include
 */
public record HostProfile(
    HostUsage usage,
    int living,
    int size,
    double sampledShare,
    List<String> gaps,
    List<Profile.Rank> ranks,
    List<Site> sites,
    List<Profile.Pair> pairs) {

  /** One function at one place, with the sizes summed over ranks. */
  public record Site(RawCallSite place, List<Profile.Size> sizes, List<Share> shares) {}

  /** One rank's time at a site, and before it. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  public record Share(int rank, double seconds, double computedBefore) {}
}
