package dev.weft.commands.check.watch;

import dev.weft.commands.check.record.RankState;
import java.util.List;
import java.util.Map;

/**
 * What an agent sees of its host in one round. It tells only of ranks that are at rest: those that
 * have ended, or have been in one call for a while.
 *
 * @param living how many ranks have not ended
 * @param stalled whether all of those are at rest
 * @param resting a key for the present state of each that is at rest
 * @param states by key. Each comes when it is new, and ever more rarely again, in case it was lost.
 */
public record HostStatus(
    int living, boolean stalled, List<String> resting, Map<String, RankState> states) {}
