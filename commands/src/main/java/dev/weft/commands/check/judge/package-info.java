/** From the ranks' states to findings. It is the same for native and for Java ranks. */
package dev.weft.commands.check.judge;
