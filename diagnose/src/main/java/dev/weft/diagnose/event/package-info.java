/**
 * What a message says by its form alone, with no rule: who wrote it, how grave it is, and the errno
 * or signal that it names.
 */
package dev.weft.diagnose.event;
