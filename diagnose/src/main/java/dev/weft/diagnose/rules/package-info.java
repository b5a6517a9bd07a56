/** The catalogue, and how its rules turn detections into findings with the root cause first. */
package dev.weft.diagnose.rules;
