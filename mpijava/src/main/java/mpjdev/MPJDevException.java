package mpjdev;

import org.jspecify.annotations.Nullable;

/** The superclass that {@code MPIException} has in MPJ Express. */
public class MPJDevException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public MPJDevException(@Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
