/**
 * Whether one set of settings is better than another. {@link dev.weft.commands.compare.Experiment}
 * holds the method and starts nothing; docs/compare.md states it.
 */
package dev.weft.commands.compare;
