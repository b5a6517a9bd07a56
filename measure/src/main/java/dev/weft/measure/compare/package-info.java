/**
 * Whether one set of settings is better than another. {@link dev.weft.measure.compare.Experiment}
 * holds the method and starts nothing; docs/compare.md states it.
 */
package dev.weft.measure.compare;
