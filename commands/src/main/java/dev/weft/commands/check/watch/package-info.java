/** Brings the ranks' states from each host to weft, while the job runs and after it. */
package dev.weft.commands.check.watch;
