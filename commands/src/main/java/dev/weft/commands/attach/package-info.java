/** {@code weft attach}: what a job that weft did not start is doing. */
package dev.weft.commands.attach;
