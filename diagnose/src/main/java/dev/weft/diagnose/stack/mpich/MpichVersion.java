package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.LabeledField;
import dev.weft.diagnose.log.Line;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code mpichversion}, whose labels start with the name of whichever MPI was derived from MPICH.
 */
final class MpichVersion implements FactReader {
  @Override
  public List<String> cues() {
    return List.of("MPICH Version:", "MVAPICH Version:", "MVAPICH2 Version:", "MPICH Device:");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    List<Fact> facts = new ArrayList<>();
    for (String name : List.of("MPICH", "MVAPICH", "MVAPICH2")) {
      LabeledField release = null;
      String configure = null;
      for (LabeledField field :
          LabeledField.scan(
              lines,
              name + " ",
              name + " Version:",
              name + " Device:",
              name + " configure:",
              name + " CC:")) {
        if (field.label().endsWith("Version:") && field.version().isPresent()) {
          release = field;
        } else if (field.label().endsWith("Device:") && field.value().startsWith("ch")) {
          List<String> words = List.of(field.value().split("[:, ]+", -1));
          facts.add(
              new MpichDevice(
                  words.getFirst(),
                  words.stream().skip(1).takeWhile(word -> word.matches("[a-z0-9]+")).toList(),
                  field.quote()));
        } else if (field.label().endsWith("configure:")) {
          configure = field.value();
        }
      }
      if (release != null) {
        String mpi = name.replace("2", "");
        Version version = release.version().orElseThrow();
        facts.add(new MpiIdentity(mpi, version, MpiIdentity.Certainty.STATED, release.quote()));
        facts.add(new Software(mpi, version, configure, release.quote()));
      }
    }
    return facts;
  }
}
