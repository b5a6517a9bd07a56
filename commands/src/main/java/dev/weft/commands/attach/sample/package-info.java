/** What the agent of each host sees its ranks do. */
package dev.weft.commands.attach.sample;
