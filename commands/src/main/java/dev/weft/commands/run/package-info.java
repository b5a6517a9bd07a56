/** {@code weft run}: starts the user's program, and judges how it went. */
package dev.weft.commands.run;
