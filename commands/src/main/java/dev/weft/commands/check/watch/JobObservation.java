package dev.weft.commands.check.watch;

import dev.weft.commands.check.record.RankState;
import java.util.List;

/**
 * What the agents see of a job.
 *
 * @param states of the ranks that are at rest
 * @param fresh whether every agent has just reported
 * @param stalled whether all ranks that have a record are at rest
 * @param over whether they have all ended, and their last states are here
 */
public record JobObservation(
    List<RankState> states, boolean fresh, boolean stalled, boolean over) {}
