/** Which of the user's processes are the ranks of a job. */
package dev.weft.commands.attach.find;
