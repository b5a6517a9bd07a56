/** Reads result files and the output of OSU, IMB and STREAM, and sets the results side by side. */
package dev.weft.commands.report;
