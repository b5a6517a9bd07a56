/** The checks that judge one host or compare many. */
package dev.weft.diagnose.host.check;
