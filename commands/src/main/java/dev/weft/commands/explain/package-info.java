/** {@code weft explain}: from the files of a job to its report. */
package dev.weft.commands.explain;
