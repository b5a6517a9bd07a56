package mpi;

import dev.weft.mpi.MpiException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A call was used wrongly or could not be done. It is unchecked, so a program may declare it or
 * not.
 */
public class MPIException extends mpjdev.MPJDevException {
  private static final long serialVersionUID = 1L;

  private record Symptom(String words, int errorClass) {}

  /** The library's exceptions have no class, only a message. The first match counts. */
  private static final List<Symptom> SYMPTOMS =
      List.of(
          new Symptom("was truncated", MPI.ERR_TRUNCATE),
          new Symptom(": root=", MPI.ERR_ROOT),
          new Symptom("is not a rank", MPI.ERR_RANK),
          new Symptom("is not a tag", MPI.ERR_TAG),
          new Symptom(": op=", MPI.ERR_OP),
          new Symptom("count=", MPI.ERR_COUNT),
          new Symptom("datatype=", MPI.ERR_TYPE),
          new Symptom("the communicator is", MPI.ERR_COMM),
          new Symptom("MpiFile", MPI.ERR_IO));

  private final int errorClass;

  public MPIException() {
    this(MPI.ERR_OTHER, null, null);
  }

  public MPIException(String message) {
    this(MPI.ERR_OTHER, message, null);
  }

  public MPIException(Throwable cause) {
    this(MPI.ERR_OTHER, cause.toString(), cause);
  }

  MPIException(int errorClass, String message) {
    this(errorClass, message, null);
  }

  MPIException(int errorClass, @Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
    this.errorClass = errorClass;
  }

  static MPIException of(MpiException failure) {
    String message = String.valueOf(failure.getMessage());
    int errorClass =
        SYMPTOMS.stream()
            .filter(symptom -> message.contains(symptom.words))
            .mapToInt(Symptom::errorClass)
            .findFirst()
            .orElse(MPI.ERR_OTHER);
    MPIException translated = new MPIException(errorClass, message);
    translated.setStackTrace(failure.getStackTrace());
    return translated;
  }

  /** Makes a call of the library that belongs to no error handler. */
  static <T extends @Nullable Object> T translating(Supplier<T> call) {
    try {
      return call.get();
    } catch (MpiException e) {
      throw of(e);
    }
  }

  static MPIException leftOut(String call) {
    return new MPIException(MPI.ERR_UNSUPPORTED_OPERATION, call + " is not supported by weft");
  }

  /** The same as the class. */
  public int getErrorCode() {
    return errorClass;
  }

  public int getErrorClass() {
    return errorClass;
  }
}
