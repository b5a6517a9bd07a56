/**
 * The Java agent of a rank, which finds an exception that cannot leave its method. The classes are
 * public because the JVM and the user's code call them; the module does not export them.
 */
package dev.weft.junit.agent;
