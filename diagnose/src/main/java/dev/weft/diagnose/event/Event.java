package dev.weft.diagnose.event;

import dev.weft.diagnose.log.LogMessage;

/**
 * One message of trouble, of one line or many.
 *
 * @param helpText whether it is prose in the manner of Open MPI's help messages
 * @param count how many it stands for, where a long log's excerpt left some out
 */
public record Event(
    LogMessage message, Level level, Emitter emitter, boolean helpText, long count) {
  Event with(Level graver) {
    return new Event(message, graver, emitter, helpText, count);
  }
}
