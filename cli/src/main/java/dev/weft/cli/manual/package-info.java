/** The man page and the shells' completion, written from the command line's own model. */
package dev.weft.cli.manual;
