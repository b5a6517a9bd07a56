/** Keeps tokens and passwords out of all that weft stores or shows. */
package dev.weft.diagnose.secret;
