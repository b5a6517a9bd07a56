/** {@code weft doctor}: inspect, predict, probe, judge, and try fixes. */
package dev.weft.commands.doctor;
