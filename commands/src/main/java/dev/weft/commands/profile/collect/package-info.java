/** Reads the ranks' records on each host, and joins the hosts' reports into one profile. */
package dev.weft.commands.profile.collect;
