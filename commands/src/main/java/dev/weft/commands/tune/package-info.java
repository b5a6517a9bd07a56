/**
 * The best settings within a budget. {@code Search} and {@code Race} decide what to launch and
 * start nothing; {@code LiveTrialRunner} launches it.
 */
package dev.weft.commands.tune;
