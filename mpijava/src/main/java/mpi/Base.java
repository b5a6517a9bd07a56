package mpi;

/** The predefined type that a datatype is built from. */
enum Base {
  BYTE(1, dev.weft.mpi.Datatype.BYTE, byte.class),
  CHAR(2, dev.weft.mpi.Datatype.CHAR, char.class),
  SHORT(3, dev.weft.mpi.Datatype.SHORT, short.class),
  BOOLEAN(4, dev.weft.mpi.Datatype.BOOLEAN, boolean.class),
  INT(5, dev.weft.mpi.Datatype.INT, int.class),
  LONG(6, dev.weft.mpi.Datatype.LONG, long.class),
  FLOAT(7, dev.weft.mpi.Datatype.FLOAT, float.class),
  DOUBLE(8, dev.weft.mpi.Datatype.DOUBLE, double.class),
  /** Laid out like an {@code int}, so that a pattern can be applied to an array's indices. */
  OBJECT(12, dev.weft.mpi.Datatype.INT, Object.class);

  /** MPJ Express's number for it. */
  final int code;

  @SuppressWarnings("ImmutableEnumChecker") // a datatype is a plain value
  final dev.weft.mpi.Datatype element;

  final Class<?> component;
  final int bytes;

  Base(int code, dev.weft.mpi.Datatype element, Class<?> component) {
    this.code = code;
    this.element = element;
    this.component = component;
    bytes = (int) element.byteSize();
  }
}
