/** {@code weft profile}: where a job's time, bytes and memory went. */
package dev.weft.commands.profile;
