/** What a rank's record says, and how it is read. */
package dev.weft.commands.check.record;
