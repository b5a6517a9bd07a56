/** What a host offers and what its MPI would choose, without starting a job. */
package dev.weft.commands.info;
