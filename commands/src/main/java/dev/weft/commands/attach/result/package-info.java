/** What {@code attach} reports of a running job. */
package dev.weft.commands.attach.result;
