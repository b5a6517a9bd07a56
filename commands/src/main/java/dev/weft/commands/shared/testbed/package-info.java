/**
 * What every command that measures builds on: inspected hosts, jobs of weft's own ranks, their
 * records, and the transport that their counters show.
 */
package dev.weft.commands.shared.testbed;
