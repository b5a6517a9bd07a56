/** What a check is, and what it hands to the rules. It lies below every package that has checks. */
package dev.weft.diagnose.detect;
