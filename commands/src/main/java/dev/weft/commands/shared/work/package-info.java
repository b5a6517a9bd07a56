/** What {@code compare} and {@code tune} launch: weft's benchmarks, or the user's own program. */
package dev.weft.commands.shared.work;
