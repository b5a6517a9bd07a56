package dev.weft.commands.attach.find;

import dev.weft.commands.shared.usage.OwnProcess;

/**
 * The process of a rank.
 *
 * @param launch names the run of mpirun or srun that it belongs to, alike on every host
 * @param size how many ranks that has started; 0 if it does not say
 */
public record FoundRank(OwnProcess process, String launch, int rank, int size) {}
