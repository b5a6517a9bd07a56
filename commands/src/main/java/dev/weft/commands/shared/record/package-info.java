/** Has ranks keep records, finds those on a host, and reads what all kinds of them share. */
package dev.weft.commands.shared.record;
