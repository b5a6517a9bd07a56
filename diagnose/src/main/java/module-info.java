import org.jspecify.annotations.NullMarked;

/** Facts, the log reader, stack models and rules; it starts nothing. */
@NullMarked
module dev.weft.diagnose {
  requires org.jspecify;
  requires transitive com.fasterxml.jackson.databind;
  requires com.fasterxml.jackson.dataformat.yaml;
  requires org.apache.commons.compress;
  requires org.apache.commons.io;

  exports dev.weft.diagnose;
  exports dev.weft.diagnose.detect;
  exports dev.weft.diagnose.ending;
  exports dev.weft.diagnose.event;
  exports dev.weft.diagnose.facts;
  exports dev.weft.diagnose.host;
  exports dev.weft.diagnose.host.check;
  exports dev.weft.diagnose.launch;
  exports dev.weft.diagnose.log;
  exports dev.weft.diagnose.probe;
  exports dev.weft.diagnose.report;
  exports dev.weft.diagnose.rules;
  exports dev.weft.diagnose.secret;
  exports dev.weft.diagnose.settings;
  exports dev.weft.diagnose.snapshot;
  exports dev.weft.diagnose.stack;
  exports dev.weft.diagnose.stack.libfabric;
  exports dev.weft.diagnose.stack.registry;
  exports dev.weft.diagnose.stack.ucx;
  exports dev.weft.diagnose.tools;
}
