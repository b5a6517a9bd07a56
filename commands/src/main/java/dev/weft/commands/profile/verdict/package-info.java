/** From a profile to the causes that cost the job time, each with an estimate of how much. */
package dev.weft.commands.profile.verdict;
