import org.jspecify.annotations.NullMarked;

/** The commands that need runs, and their result files. */
@NullMarked
module dev.weft.measure {
  requires static org.jspecify;
  requires jdk.compiler;
  requires dev.weft.mpijava;
  requires transitive dev.weft.cluster;
  requires transitive dev.weft.ranks;
  requires org.apache.commons.io;
  requires org.apache.commons.statistics.descriptive;
  requires org.apache.commons.statistics.distribution;
  requires org.apache.commons.statistics.inference;

  exports dev.weft.measure.attach;
  exports dev.weft.measure.bench;
  exports dev.weft.measure.compare;
  exports dev.weft.measure.check;
  exports dev.weft.measure.doctor;
  exports dev.weft.measure.explain;
  exports dev.weft.measure.info;
  exports dev.weft.measure.profile;
  exports dev.weft.measure.profile.verdict;
  exports dev.weft.measure.record;
  exports dev.weft.measure.report;
  exports dev.weft.measure.results;
  exports dev.weft.measure.run;
  exports dev.weft.measure.testbed;
  exports dev.weft.measure.tune;
  exports dev.weft.measure.usage;
  exports dev.weft.measure.work;

  opens dev.weft.measure.attach.find to
      com.fasterxml.jackson.databind;
  opens dev.weft.measure.attach.sample to
      com.fasterxml.jackson.databind;
  opens dev.weft.measure.check.record to
      com.fasterxml.jackson.databind;
  opens dev.weft.measure.check.watch to
      com.fasterxml.jackson.databind;
  opens dev.weft.measure.profile.collect to
      com.fasterxml.jackson.databind;
}
