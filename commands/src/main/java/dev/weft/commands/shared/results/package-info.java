/** What a benchmark run measured, and the file that stores it. Component names are JSON fields. */
package dev.weft.commands.shared.results;
