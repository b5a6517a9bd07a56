/** A small process on each host of a job, which looks at the host again and again and reports. */
package dev.weft.commands.shared.agent;
