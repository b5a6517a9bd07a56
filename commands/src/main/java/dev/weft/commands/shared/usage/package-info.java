/** What a job's processes use of a host, as the kernel shows it from outside. */
package dev.weft.commands.shared.usage;
