/** {@code weft run --check}: has ranks keep records, watches those, and has them judged. */
package dev.weft.commands.check;
