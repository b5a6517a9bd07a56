/** Whether a job came to its normal end or its output breaks off, whatever went wrong in it. */
package dev.weft.diagnose.ending;
