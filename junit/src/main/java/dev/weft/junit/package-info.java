/**
 * {@link dev.weft.junit.MpiTest}, and what carries it out. JUnit runs in the test JVM, which sends
 * each method of a test as a {@code RankCommand} to the ranks of a {@code TestJob}. Those run
 * {@code RankMain}, and answer with {@code JobEvent}s.
 */
package dev.weft.junit;
