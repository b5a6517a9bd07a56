/** Asks Slurm or PBS what it knows of a job. */
package dev.weft.cluster.scheduler;
