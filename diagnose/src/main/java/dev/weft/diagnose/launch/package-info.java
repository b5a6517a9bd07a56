/** Commands, jobs to start, and the options of launchers, in terms that fit every MPI. */
package dev.weft.diagnose.launch;
