import org.jspecify.annotations.NullMarked;

/** What each command does, in a package of its name. */
@NullMarked
module dev.weft.commands {
  requires static org.jspecify;
  requires jdk.compiler;
  requires dev.weft.mpijava;
  requires transitive dev.weft.cluster;
  requires transitive dev.weft.ranks;
  requires org.apache.commons.io;
  requires org.apache.commons.statistics.descriptive;
  requires org.apache.commons.statistics.distribution;
  requires org.apache.commons.statistics.inference;

  exports dev.weft.commands.attach;
  exports dev.weft.commands.attach.result;
  exports dev.weft.commands.bench;
  exports dev.weft.commands.compare;
  exports dev.weft.commands.check;
  exports dev.weft.commands.doctor;
  exports dev.weft.commands.explain;
  exports dev.weft.commands.info;
  exports dev.weft.commands.profile;
  exports dev.weft.commands.profile.verdict;
  exports dev.weft.commands.shared.record;
  exports dev.weft.commands.report;
  exports dev.weft.commands.shared.results;
  exports dev.weft.commands.run;
  exports dev.weft.commands.shared.testbed;
  exports dev.weft.commands.tune;
  exports dev.weft.commands.shared.usage;
  exports dev.weft.commands.shared.work;

  opens dev.weft.commands.attach.find to
      com.fasterxml.jackson.databind;
  opens dev.weft.commands.attach.sample to
      com.fasterxml.jackson.databind;
  opens dev.weft.commands.check.record to
      com.fasterxml.jackson.databind;
  opens dev.weft.commands.check.watch to
      com.fasterxml.jackson.databind;
  opens dev.weft.commands.profile.collect to
      com.fasterxml.jackson.databind;
}
