/** The stacks of a running process, from the unwinders that the host has. */
package dev.weft.commands.attach.stack;
