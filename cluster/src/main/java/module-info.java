import org.jspecify.annotations.NullMarked;

/** Collects facts from hosts, and starts and watches jobs. */
@NullMarked
module dev.weft.cluster {
  requires static org.jspecify;
  requires jdk.unsupported;
  requires transitive dev.weft.diagnose;

  exports dev.weft.cluster.inventory;
  exports dev.weft.cluster.job;
  exports dev.weft.cluster.process;
  exports dev.weft.cluster.scheduler;
  exports dev.weft.cluster.site;
}
