/** From all hosts' samples to what is said of the job. */
package dev.weft.commands.attach.judge;
