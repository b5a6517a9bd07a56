package dev.weft.mpi.engine;

import dev.weft.mpi.engine.Operator.Predefined;

/** The predefined reductions, {@code b = a op b}, as one plain loop each so that they vectorize. */
final class Kernels {
  private Kernels() {}

  static void apply(Predefined op, int[] a, int[] b, int n) {
    switch (op) {
      case SUM -> {
        for (int i = 0; i < n; i++) b[i] += a[i];
      }
      case PROD -> {
        for (int i = 0; i < n; i++) b[i] *= a[i];
      }
      case MIN -> {
        for (int i = 0; i < n; i++) b[i] = Math.min(a[i], b[i]);
      }
      case MAX -> {
        for (int i = 0; i < n; i++) b[i] = Math.max(a[i], b[i]);
      }
      case LAND -> {
        for (int i = 0; i < n; i++) b[i] = a[i] != 0 && b[i] != 0 ? 1 : 0;
      }
      case LOR -> {
        for (int i = 0; i < n; i++) b[i] = a[i] != 0 || b[i] != 0 ? 1 : 0;
      }
      case LXOR -> {
        for (int i = 0; i < n; i++) b[i] = (a[i] != 0) != (b[i] != 0) ? 1 : 0;
      }
      case BAND -> {
        for (int i = 0; i < n; i++) b[i] &= a[i];
      }
      case BOR -> {
        for (int i = 0; i < n; i++) b[i] |= a[i];
      }
      case BXOR -> {
        for (int i = 0; i < n; i++) b[i] ^= a[i];
      }
      case REPLACE, NO_OP -> throw new IllegalArgumentException(op + " is no reduction");
      case MINLOC, MAXLOC -> {
        for (int i = 0; i < n; i += 2) {
          if (a[i] == b[i] ? a[i + 1] < b[i + 1] : (a[i] < b[i]) == (op == Predefined.MINLOC)) {
            System.arraycopy(a, i, b, i, 2);
          }
        }
      }
    }
  }

  static void apply(Predefined op, long[] a, long[] b, int n) {
    switch (op) {
      case SUM -> {
        for (int i = 0; i < n; i++) b[i] += a[i];
      }
      case PROD -> {
        for (int i = 0; i < n; i++) b[i] *= a[i];
      }
      case MIN -> {
        for (int i = 0; i < n; i++) b[i] = Math.min(a[i], b[i]);
      }
      case MAX -> {
        for (int i = 0; i < n; i++) b[i] = Math.max(a[i], b[i]);
      }
      case LAND -> {
        for (int i = 0; i < n; i++) b[i] = a[i] != 0 && b[i] != 0 ? 1 : 0;
      }
      case LOR -> {
        for (int i = 0; i < n; i++) b[i] = a[i] != 0 || b[i] != 0 ? 1 : 0;
      }
      case LXOR -> {
        for (int i = 0; i < n; i++) b[i] = (a[i] != 0) != (b[i] != 0) ? 1 : 0;
      }
      case BAND -> {
        for (int i = 0; i < n; i++) b[i] &= a[i];
      }
      case BOR -> {
        for (int i = 0; i < n; i++) b[i] |= a[i];
      }
      case BXOR -> {
        for (int i = 0; i < n; i++) b[i] ^= a[i];
      }
      case REPLACE, NO_OP -> throw new IllegalArgumentException(op + " is no reduction");
      case MINLOC, MAXLOC -> {
        for (int i = 0; i < n; i += 2) {
          if (a[i] == b[i] ? a[i + 1] < b[i + 1] : (a[i] < b[i]) == (op == Predefined.MINLOC)) {
            System.arraycopy(a, i, b, i, 2);
          }
        }
      }
    }
  }

  static void apply(Predefined op, double[] a, double[] b, int n) {
    switch (op) {
      case SUM -> {
        for (int i = 0; i < n; i++) b[i] += a[i];
      }
      case PROD -> {
        for (int i = 0; i < n; i++) b[i] *= a[i];
      }
      case MIN -> {
        for (int i = 0; i < n; i++) b[i] = Math.min(a[i], b[i]);
      }
      case MAX -> {
        for (int i = 0; i < n; i++) b[i] = Math.max(a[i], b[i]);
      }
      case MINLOC, MAXLOC -> {
        for (int i = 0; i < n; i += 2) {
          double best = op == Predefined.MINLOC ? Math.min(a[i], b[i]) : Math.max(a[i], b[i]);
          // Unlike == and <, compare takes a NaN as equal to a NaN, and tells -0.0 from 0.0.
          if (Double.compare(a[i], best) == 0
              && (Double.compare(b[i], best) != 0 || Double.compare(a[i + 1], b[i + 1]) < 0)) {
            System.arraycopy(a, i, b, i, 2);
          }
        }
      }
      default -> throw new IllegalArgumentException(op + " of doubles");
    }
  }
}
