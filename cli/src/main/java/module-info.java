import org.jspecify.annotations.NullMarked;

/** Arguments, and the text and JSON views. */
@NullMarked
module dev.weft.cli {
  requires static java.compiler; // for the annotation on compiled templates
  requires static org.jspecify;
  requires dev.weft.commands;
  requires gg.jte.runtime;
  requires info.picocli;

  opens dev.weft.cli to
      info.picocli;
}
